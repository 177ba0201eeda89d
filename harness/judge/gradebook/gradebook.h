/* `--roster`: Moodle's grading worksheet or Canvas's gradebook export, which a job gives back filled in.
 * Each function here that returns a text returns what is wrong, or NULL. */
#ifndef ASSAY_HARNESS_JUDGE_GRADEBOOK_GRADEBOOK_H
#define ASSAY_HARNESS_JUDGE_GRADEBOOK_GRADEBOOK_H

#include "grammar/support/table.h"
#include "harness/judge/gradebook/sheet.h"
#include "harness/judge/report/output.h"

enum { LARGEST_ROSTER = 64 << 20 };

enum { NO_COLUMN = -1, NO_WORK = -1 };

/* A number as the platform writes it. */
typedef struct {
    double value;
    char decimal_mark;
    int decimals;
} LocalNumber;

/* A student's row. */
typedef struct {
    const char *id, *name;
    SheetRow row;
    /* The index of the work that is theirs, or NO_WORK. */
    int work;
} Enrolled;

/* What a student or a group handed in. */
typedef struct {
    Platform platform;
    Student sender;
    bool has_score;
    /* Of the full score, from 0 to 1. */
    double fraction;
    /* As HTML, if the roster has a place for it. */
    const char *comment;
    /* Set by the join: how many rows it goes to, and whether the roster leaves its group's members unknown.
     */
    int row_count;
    bool lacks_members;
} GradedWork;

typedef struct {
    Arena *arena;
    Sheet sheet;
    Platform platform;
    LIST(Enrolled) students;
    Table students_by_id;
    int grade_column, comment_column;
    LocalNumber maximum;
    /* The columns that may name each student's group. */
    NumberList group_columns;
    LIST(GradedWork) works;
} Gradebook;

/* ---- gradebook.c */
const char *gradebook_open(Gradebook *book, Arena *arena, const char *path);
/* Tries the join on the names of the class's paths, so that a fault shows before anything is graded. */
const char *gradebook_check_class(Gradebook *book, char *const *paths, int count, const char *layout);
/* The state of the output is the gradebook. It must be joined before it is finished. */
const Format *gradebook_format(const Gradebook *book);
/* For the summary: how many grades were filled in, and each student who got none, with the reason. */
void gradebook_write_summary(const Gradebook *book, Page *page);

/* ---- moodle_columns.c and canvas_columns.c */
bool is_moodle_worksheet(const Sheet *sheet);
const char *read_moodle_worksheet(Gradebook *book);
const char *read_canvas_export(Gradebook *book);
/* Finds the assignment's column in Canvas's export, which has one for each. `is_asked_for` tells `--title`
 * from the default title. */
const char *choose_canvas_assignment(Gradebook *book, const char *title, bool is_asked_for);

/* ---- join.c */
const char *gradebook_enrol(Gradebook *book, const char *id, const char *name, SheetRow row);
/* NULL if no row has it. */
Enrolled *gradebook_student(const Gradebook *book, const char *id);
/* Gives each work to its students' rows. */
const char *gradebook_join(Gradebook *book);

/* ---- names.c */
/* The name's letters and digits in lower case, less accents: what is left of it in any file's name. With
 * `only_ascii` it drops the other letters too, which a wrong encoding spoils. */
const char *name_key(Arena *arena, const char *name, bool only_ascii);
bool is_badly_encoded(const char *name);
bool is_same_person(Arena *arena, const char *in_download, const char *in_roster);

/* ---- decimal.c */
/* Returns false unless the whole text is a number. */
bool read_decimal(const char *text, LocalNumber *number);
/* That share of the maximum, written as the maximum is, with at least two decimals. */
const char *share_of_maximum(Arena *arena, LocalNumber maximum, double fraction);

/* ---- comment.c */
/* What the student is told, as one line of HTML in ASCII. */
const char *feedback_comment(Arena *arena, const Report *report);
/* The cell with the new comment in place of assay's earlier one, if any. NULL if it is all a person's. */
const char *comment_in_place_of(Arena *arena, const char *earlier, const char *comment);

#endif
