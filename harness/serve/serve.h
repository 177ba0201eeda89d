/* The parts of the server. docs/api.md describes what each handler takes and gives. */
#ifndef ASSAY_HARNESS_SERVE_SERVE_H
#define ASSAY_HARNESS_SERVE_SERVE_H

#include "harness/judge/report/format.h"
#include "harness/serve/bundles.h"
#include "harness/serve/call.h"

enum {
    LARGEST_BODY = 256 << 10,
    LARGEST_FILE = 2 << 20,
    LONGEST_CODE = 32 << 10,
    LONGEST_ID = 200,
    TEACHER_CODE_LENGTH = 16,
    LONGEST_PASSWORD = 200,
    LONGEST_PLAYER_NAME = 24,
    LONGEST_TITLE = 80,
    LONGEST_DESCRIPTION = 4000,
    HIGHEST_LEVEL = 5,
    GOAL_BYTES = 24
};

/* ---- http.c */
/* Listens, prints where, and serves until a signal says to stop. */
void serve_http(ApiCall *call);

/* ---- guard.c */
void check_host(ApiCall *call);
void check_forgery(ApiCall *call);
/* What the rates count a request against. */
const char *client_address(const ApiCall *call);
bool is_behind_tls(const ApiCall *call);

/* ---- routes.c */
/* For a body that is a form, before it arrives: refuses unless the route takes one from this caller. */
void route_upload(ApiCall *call);
void route_call(ApiCall *call);

/* ---- accounts.c */
/* NULL if the request has none. */
const char *bearer_token(const ApiCall *call);
/* Finds the caller by their token or cookie. */
void identify(ApiCall *call);
/* Refuses if the page that calls was drawn for someone else than the caller. */
void check_expected_account(ApiCall *call);
/* Makes a stranger a guest. */
void admit_guest(ApiCall *call);
/* Returns the new key, which for a token never expires. */
const char *start_session(ApiCall *call, bool is_token);
/* Ends all the player's sessions but the caller's own. */
void set_password(ApiCall *call, const char *hash);
const char *hash_password(ApiCall *call, const char *password);
/* Makes the account that the operator names the caller, or refuses. */
void act_as_player(ApiCall *call);
Handler show_session, sign_up, sign_in, sign_out, change_password;

/* ---- names.c */
typedef struct {
    const char *shown, *folded, *outline;
} PlayerName;

/* Refuses what cannot be a name. */
PlayerName player_name(ApiCall *call, const char *typed);
void require_free_name(ApiCall *call, const PlayerName *name);
/* 0 if there is none. */
long account_named(ApiCall *call, const char *name);

/* ---- drafts.c */
Handler hold_draft, list_drafts, delete_draft;

/* ---- tasks.c */
typedef enum { TASK_PUZZLE, TASK_DUEL, TASK_EXERCISE } TaskKind;

extern const char *const task_kinds[];

/* All zero is a puzzle of the caller's own. */
typedef struct {
    const char *id, *course, *method, *starter, *secret;
    TaskKind kind;
    bool is_mine, is_published, is_won;
} Task;

/* Refuses unless the caller may see it. */
Task find_task(ApiCall *call, const char *id);
/* Whoever may see it. Its id is NULL if there is none. */
Task stored_task(ApiCall *call, const char *id);
/* A digest of all that decides how an attempt at it is judged. */
const char *task_goal(Arena *arena, const Task *task);
bool has_same_goal(Arena *arena, const Task *one, const Task *other);
/* The one that the body names, if any. */
Task task_of_body(ApiCall *call);
void answer_task(ApiCall *call, const char *id);
Handler list_tasks, list_exercises, show_task, show_provided, make_link, show_link;

/* ---- judging.c: runs code through the queue. */
typedef struct {
    const char *outcome, *summary;
    /* JSON, with nothing in it that the player may not see. */
    const char *result;
    bool is_won, has_score;
    double score, max_score;
} Judgement;

/* Percentages of the explorer's budget: for a first look; for the search that must precede a win, of which
 * two cores can do about two a second; and for a puzzle whose first look left branches shut. */
enum { FIRST_EFFORT = 5, WINNING_EFFORT = 40, PUZZLE_EFFORT = 100 };

extern const char PLAYERS_FILE[], SECRET_FILE[];

Submission submission_of(Arena *arena, const char *name, const char *code);
/* A player's code for the task, with what the task provides. `name` is for code that is no bundle. */
Submission program_for(Arena *arena, const Task *task, const char *name, const char *code);
Exploration explore_in_queue(ApiCall *call, Lane lane, Question question);
Exploration explore_puzzle(ApiCall *call, const Task *task, const char *code);
Exploration explore_duel(ApiCall *call, const Task *task, const char *code);
Judgement judge_attempt(ApiCall *call, const Task *task, const char *code);
/* Gives each the judgement that judge_attempt would, but an exercise's many times faster. */
void judge_attempts(ApiCall *call, const Task *task, TextList codes, Judgement *judgements);

/* ---- exercises.c */
typedef struct {
    double full_score;
    /* As the reference writes them: each annotation that has arguments, and each hidden JUnit method. */
    TextList tests;
} ExerciseFacts;

Judgement grade_exercise(ApiCall *call, const Task *task, SourceFileList files);
/* With the hidden tests shown, for a teacher. */
Judgement review_exercise(ApiCall *call, const Task *task, const char *code);
/* The same for `count` submissions, which share workers as those of a class do. */
void grade_exercises(ApiCall *call, const Task *task, const SourceFileList *submissions, int count,
                     Judgement *judgements);
/* Refuses, with the instructor's view of why, unless the reference can be graded with. */
ExerciseFacts check_reference(ApiCall *call, const Task *task);
/* The arguments of a test that the caller may see, as Java, and the name of its method; or it refuses. It
 * does so too if a `name` is given and the test at that index has another. */
const char *test_arguments(ApiCall *call, const Task *task, long index, const char *name,
                           const char **method);
void forget_suites(void);
Handler grade_submission;

/* ---- results.c */
/* Only what is known of the player's own code, and the secret's results, goes into these. */
Judgement judgement_of(Arena *arena, const Exploration *exploration, bool is_duel);
Judgement judgement_of_failure(Arena *arena, const Report *failure);
Report failure_for_player(Arena *arena, const Exploration *duel);
/* With `error`, unless that is NULL. */
const char *diagnostics_json(Arena *arena, const char *error, const Report *report);
const char *path_json(Arena *arena, const char *svg, const Behaviour *behaviour);

/* ---- storage.c */
/* Refuses unless the caller may store a row with so many bytes of text. The task may be all zero. */
void require_storage(ApiCall *call, const Task *task, size_t size);
/* The same, and counts it. */
void take_storage(ApiCall *call, const Task *task, size_t size);
Handler remove_guests;

/* ---- attempts.c */
Handler make_attempt, list_attempts, show_attempt;

/* ---- editor.c */
/* Refuses unless the code may be a duel's secret. Returns a starter with the same method. */
const char *check_secret(ApiCall *call, const Task *task);
/* Whether it has no compile error without the tests. Its errors go to `call->failure`. */
bool starter_compiles(ApiCall *call, const Task *task);
Handler complete_code, diagnose_code;

/* ---- paths.c */
Handler draw_path;

/* ---- duels.c */
/* Refuses unless the starter runs, and loses. */
void check_starter(ApiCall *call, const Task *task);
Handler create_duel, edit_duel, delete_duel, rate_duel;

/* ---- community.c */
/* Tells the feed, if the task is one that it covers. */
void add_event(ApiCall *call, const char *kind, const char *task, const char *detail);
Handler show_leaderboard, show_player, show_feed, show_featured;

/* ---- courses.c */
/* A course's code as it is kept: in capitals, with no blanks or dashes. */
const char *normal_code(Arena *arena, const char *typed);
void require_teacher(ApiCall *call, const char *course);
Handler list_courses, join_course, show_course, show_page, show_progress, export_progress;

/* ---- markdown.c */
/* A stretch of HTML, or the name after `@task`. */
typedef struct {
    const char *html, *task;
    /* The `@task` line is not in a paragraph of such lines, so it would be shown as text. */
    bool is_misplaced;
} MarkdownBlock;

typedef LIST(MarkdownBlock) MarkdownBlockList;

/* Gives the `data:` address of an image, or NULL to leave it as it is. It must not refuse. */
typedef struct {
    const char *(*find)(void *state, const char *name);
    void *state;
} Images;

const char *markdown_html(Arena *arena, const char *text, Images images);
MarkdownBlockList markdown_blocks(Arena *arena, const char *text, Images images);

/* ---- documents.c */
/* A folder of content, with each file under its path within the folder. */
typedef struct {
    ApiCall *call;
    const char *name, *path;
    SourceFileList files;
    /* The names of the other files, which are of no kind that a folder has. */
    TextList passed_over;
    /* Only a built-in one has this. It gives way to whatever the operator has loaded or removed. */
    const char *digest;
} Folder;

typedef struct {
    const char *name, *value;
} Setting;

typedef struct {
    const Folder *folder;
    const char *file, *title, *text;
    LIST(Setting) settings;
    /* An image that is not in the folder. */
    const char *missing_image;
} Document;

extern const char COURSE_FILE[];

/* Whether a file of this path is of a kind that a folder has. */
bool is_content_file(const char *name);
Folder read_folder(ApiCall *call, const char *path);
_Noreturn void refuse_file(const Folder *folder, const char *file, const char *problem);
/* The bytes are NULL if it is not there. */
Bytes folder_contents(const Folder *folder, const char *name);
/* The file as UTF-8 with plain line ends, or NULL if it is not there. */
const char *folder_text(const Folder *folder, const char *file);
/* `known` has the names of the settings that it may have, each between blanks. */
Document read_document(const Folder *folder, const char *file, const char *known);
const char *document_setting(const Document *document, const char *name);
const char *document_html(Document *document);
MarkdownBlockList document_blocks(Document *document);

/* ---- exercise_files.c. `place` is a task's folder. */
/* Whether it is below a task's `starter`, `reference` or `provided`, where a file may have any name. */
bool is_in_exercise_folder(const char *file);
/* Each is NULL if the task has none. */
const char *read_starter(const Folder *folder, const char *place);
const char *read_reference(const Folder *folder, const char *place);

/* ---- course_files.c */
const char *file_version(Arena *arena, Bytes contents);
/* The paths that a teacher published in the browser, and that the operator's folder lacks or has otherwise.
 */
TextList browser_files_replaced(const Folder *folder);
void keep_course_files(const Folder *folder);

#endif
