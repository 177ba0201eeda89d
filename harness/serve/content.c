/* This loads a folder of tasks, or a course, into the database: all of it or none. A task's files decide
 * whether it is a puzzle, a duel or an exercise, and an operator's tasks are tried out before any is stored.
 * Loading a folder again keeps the members and the attempts, and withdraws the tasks that have gone. Built-in
 * folders are stored at start-up if their digest has changed. */
#include "harness/serve/serve.h"

#include "grammar/support/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

enum {
    LONGEST_NAME = 64,
    SHORTEST_CODE = 6,
    LONGEST_JOIN_CODE = 32,
    CODE_LENGTH = 8,
    TEACHER_CODE_LENGTH = 16
};

static const char COURSE_FILE[] = "course.md";

typedef struct {
    Task task;
    const char *place;
    Document document;
    long level;
} ContentEntry;

typedef LIST(ContentEntry) EntryList;

static const char *checked_name(const Folder *folder, const char *place, const char *start, size_t length) {
    if (!length || length > LONGEST_NAME || strspn(start, "abcdefghijklmnopqrstuvwxyz0123456789-") < length)
        refuse_file(folder, place, "its name must be made of small letters, digits and `-`, 64 at most");
    return arena_copy(folder->call->arena, start, length);
}

static const char *course_of(const Folder *folder) {
    return folder_text(folder, COURSE_FILE) ? folder->name : NULL;
}

static const char *task_id(const Folder *folder, const char *name) {
    return course_of(folder) ? arena_format(folder->call->arena, "%s.%s", folder->name, name) : name;
}

/* ---- Tasks */

static long read_level(const Document *document) {
    const char *level = document_setting(document, "level");
    if (level && (strlen(level) != 1 || *level < '1' || *level > '0' + HIGHEST_LEVEL))
        refuse_file(document->folder, document->file, "`level` must be a number from 1 to 5");
    return number_in(level);
}

static ContentEntry read_entry(const Folder *folder, const char *place) {
    Arena *arena = folder->call->arena;
    const char *name = checked_name(folder, place, path_base(place), strlen(path_base(place))),
               *secret = folder_text(folder, path_join(arena, place, "Secret.java")),
               *reference = folder_text(folder, path_join(arena, place, "Reference.java"));
    Document document = read_document(folder, path_join(arena, place, "task.md"), " level method ");
    Task task = {.id = task_id(folder, name),
                 .method = document_setting(&document, "method"),
                 .starter = folder_text(folder, path_join(arena, place, "Starter.java")),
                 .secret = secret ? secret : reference,
                 .kind = secret      ? TASK_DUEL
                         : reference ? TASK_EXERCISE
                                     : TASK_PUZZLE};
    if (!task.starter) refuse_file(folder, place, "it has no Starter.java");
    if (strlen(task.starter) > LONGEST_CODE) refuse_file(folder, place, "its Starter.java is over 32 KB");
    if (secret && reference) refuse_file(folder, place, "it has both a Secret.java and a Reference.java");
    return (ContentEntry){task, place, document, read_level(&document)};
}

/* A misspelt Secret.java would quietly turn a duel into a puzzle. */
static void check_java_name(const Folder *folder, const char *file) {
    const char *name = path_base(file);
    if (strcasestr(name, ".java") && strcmp(name, "Starter.java") != 0 && strcmp(name, "Secret.java") != 0 &&
        strcmp(name, "Reference.java") != 0)
        refuse_file(folder, file, "a task's Java files are Starter.java, and Secret.java or Reference.java");
}

static EntryList read_entries(const Folder *folder) {
    static const char start[] = "tasks/";
    Arena *arena = folder->call->arena;
    EntryList entries = {0};
    FOR_EACH (file, folder->files) {
        const char *end = starts_with(file.name, start) ? strchr(file.name + strlen(start), '/') : NULL;
        if (!end) continue;
        check_java_name(folder, file.name);
        const char *place = arena_copy(arena, file.name, (size_t)(end - file.name));
        if (!entries.count || strcmp(LAST(entries).place, place) != 0)
            PUSH(arena, entries, read_entry(folder, place));
    }
    if (!entries.count && !course_of(folder))
        refuse_file(folder, "", "it has no course.md, and nothing in tasks/");
    return entries;
}

static void check_task(ApiCall *call, const Task *task) {
    if (task->kind == TASK_EXERCISE) {
        check_reference(call, task);
    } else if (task->kind == TASK_DUEL) {
        check_secret(call, task);
        check_starter(call, task);
    } else {
        call->failure = explore_puzzle(call, task, task->starter).failure;
        if (call->failure.status != STATUS_PASSED)
            refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "The puzzle cannot be explored.");
    }
}

static bool stays_away(const Folder *folder, const char *kind, const char *id) {
    return folder->digest &&
           SQL_ROW(folder->call, "SELECT 1 FROM removals WHERE kind = ?1 AND id = ?2", TEXT(kind), TEXT(id));
}

/* To have run a puzzle is not to have won the duel that takes its id. */
static void forget_other_results(const Folder *folder, const Task *task) {
    SQL(folder->call,
        "UPDATE plays SET has_won = 0, rating = NULL, score = NULL, max_score = NULL WHERE task = "
        "(SELECT id FROM tasks WHERE id = ?1 AND NOT is_published AND (kind <> ?2 OR folder <> ?3 AND "
        "secret IS NOT ?4))",
        TEXT(task->id), TEXT(task_kinds[task->kind]), TEXT(folder->name), TEXT(task->secret));
}

static void store_task(const Folder *folder, ContentEntry *entry) {
    const Task *task = &entry->task;
    if (stays_away(folder, "task", task->id)) return;
    forget_other_results(folder, task);
    if (!SQL_ROW(
            folder->call,
            "INSERT INTO tasks (id, kind, folder, course, is_published, level, title, method, description, "
            "html, starter, secret) VALUES (?1, ?2, ?3, ?4, 1, nullif(?5, 0), ?6, ?7, ?8, ?9, ?10, ?11) "
            "ON CONFLICT DO UPDATE SET kind = ?2, is_published = 1, level = nullif(?5, 0), title = ?6, "
            "method = ?7, description = ?8, html = ?9, starter = ?10, secret = ?11, folder = ?3 "
            "WHERE folder = ?3 OR NOT is_published RETURNING id",
            TEXT(task->id), TEXT(task_kinds[task->kind]), TEXT(folder->name), TEXT(course_of(folder)),
            NUMBER(entry->level), TEXT(entry->document.title), TEXT(task->method), TEXT(entry->document.text),
            TEXT(document_html(&entry->document)), TEXT(task->starter), TEXT(task->secret)) &&
        !folder->digest)
        refuse_file(folder, entry->place, "another folder has a task of this name");
}

/* ---- Courses */

static const char *read_code(const Document *document) {
    const Folder *folder = document->folder;
    const char *typed = document_setting(document, "code");
    if (!typed) return NULL;
    const char *code = normal_code(folder->call->arena, typed);
    size_t length = 0;
    while (isalnum((unsigned char)code[length])) length++;
    if (code[length] || length < SHORTEST_CODE || length > LONGEST_JOIN_CODE)
        refuse_file(folder, COURSE_FILE, "`code` must be 6 to 32 letters and digits");
    if (SQL_ROW(folder->call, "SELECT 1 FROM courses WHERE code = ?1 AND id <> ?2 OR teacher_code = ?1",
                TEXT(code), TEXT(folder->name)))
        refuse_file(folder, COURSE_FILE, "that `code` is in use already");
    return code;
}

/* Everyone has seen the code of an open course, so closing it draws a new one. */
static void store_course(const Folder *folder) {
    Arena *arena = folder->call->arena;
    Document document = read_document(folder, COURSE_FILE, " open code ");
    const char *open = document_setting(&document, "open");
    bool is_open = open && strcmp(open, "true") == 0;
    if (open && !is_open && strcmp(open, "false") != 0)
        refuse_file(folder, COURSE_FILE, "`open` must be true or false");
    SQL(folder->call,
        "INSERT INTO courses VALUES (?1, ?2, ?3, ?4, coalesce(?5, upper(?6)), upper(?7)) ON CONFLICT (id) DO "
        "UPDATE "
        "SET title = ?2, html = ?3, is_open = ?4, code = coalesce(?5, iif(is_open > ?4, upper(?6), code))",
        TEXT(folder->name), TEXT(document.title), TEXT(document_html(&document)), NUMBER(is_open),
        TEXT(read_code(&document)), TEXT(random_text(arena, CODE_LENGTH)),
        TEXT(random_text(arena, TEACHER_CODE_LENGTH)));
}

static const char *task_in_page(const Document *page, const char *name) {
    ApiCall *call = page->folder->call;
    const char *id =
        SQL_TEXT(call,
                 "SELECT id FROM tasks WHERE is_published AND (id = ?1 OR id = ?2 AND course IS NULL) "
                 "ORDER BY course IS NULL",
                 TEXT(task_id(page->folder, name)), TEXT(name));
    if (!id && !page->folder->digest)
        refuse_file(page->folder, page->file, arena_format(call->arena, "there is no task `%s`", name));
    return id;
}

static void store_page(const Folder *folder, const char *file) {
    const char *name = checked_name(folder, file, path_base(file), strlen(path_base(file)) - strlen(".md"));
    if (!course_of(folder)) refuse_file(folder, file, "pages need a course.md");
    Document page = read_document(folder, file, "");
    SQL(folder->call, "INSERT INTO pages VALUES (?1, ?2, ?3)", TEXT(folder->name), TEXT(name),
        TEXT(page.title));
    FOR_EACH (block, document_blocks(&page))
        SQL(folder->call, "INSERT INTO blocks (course, page, task, html) VALUES (?1, ?2, ?3, ?4)",
            TEXT(folder->name), TEXT(name), TEXT(block.task ? task_in_page(&page, block.task) : NULL),
            TEXT(block.html));
}

/* Page 10 comes after page 9. */
static int compare_pages(const void *first, const void *second) {
    return strverscmp(*(const char *const *)first, *(const char *const *)second);
}

static void store_pages(const Folder *folder) {
    TextList pages = {0};
    FOR_EACH (file, folder->files)
        if (fnmatch("pages/*.md", file.name, FNM_PATHNAME) == 0) PUSH(folder->call->arena, pages, file.name);
    if (pages.count) qsort(pages.items, (size_t)pages.count, sizeof *pages.items, compare_pages);
    SQL(folder->call, "DELETE FROM pages WHERE course = ?1", TEXT(folder->name));
    FOR_EACH (page, pages) store_page(folder, page);
}

/* ---- Folders */

static void store_folder(const Folder *folder, EntryList entries) {
    SQL(folder->call, "INSERT OR REPLACE INTO folders VALUES (?1, ?2)", TEXT(folder->name),
        TEXT(folder->digest));
    SQL(folder->call, "UPDATE tasks SET is_published = 0 WHERE folder = ?1", TEXT(folder->name));
    if (course_of(folder)) store_course(folder);
    FOR_EACH (entry, entries) store_task(folder, &entry);
    store_pages(folder);
}

void load_folder(ApiCall *call) {
    Folder folder = read_folder(call, call->operands[0]);
    checked_name(&folder, "", folder.name, strlen(folder.name));
    EntryList entries = read_entries(&folder);
    FOR_EACH (entry, entries) {
        call->subject = path_join(call->arena, folder.path, entry.place);
        check_task(call, &entry.task);
    }
    call->subject = NULL;
    store_folder(&folder, entries);
    Cells codes =
        SQL_ROW(call, "SELECT code, teacher_code FROM courses WHERE id = ?1", TEXT(course_of(&folder)));
    call->answer = arena_format(call->arena, "Loaded %s, with %s.\n", folder.name,
                                quantity(call->arena, entries.count, "task"));
    if (codes)
        call->answer = arena_format(call->arena, "%sStudents join with %s, and teachers with %s.\n",
                                    call->answer, codes[0], codes[1]);
}

typedef LIST(Folder) FolderList;

static FolderList built_in_folders(ApiCall *call) {
    static const char start[] = "content/";
    FolderList folders = {0};
    for (const SourceFile *file = embedded_files; file->name; file++) {
        const char *end = starts_with(file->name, start) ? strchr(file->name + strlen(start), '/') : NULL;
        if (!end) continue;
        const char *path = arena_copy(call->arena, file->name, (size_t)(end - file->name));
        if (!folders.count || strcmp(LAST(folders).path, path) != 0)
            PUSH(call->arena, folders, ((Folder){.call = call, .name = path_base(path), .path = path}));
        PUSH(call->arena, LAST(folders).files, ((SourceFile){end + 1, file->text}));
    }
    return folders;
}

static const char *folder_digest(const Folder *folder) {
    enum { DIGEST_BYTES = 16 };
    Buffer whole = {.arena = folder->call->arena};
    FOR_EACH (file, folder->files) {
        buffer_format(&whole, "%s %zu\n", file.name, file.text.size);
        buffer_add_bytes(&whole, file.text.bytes, file.text.size);
    }
    return digest_text(whole.arena, (Bytes){whole.bytes, whole.size}, DIGEST_BYTES);
}

static void update_built_in(Folder *folder) {
    folder->digest = folder_digest(folder);
    if (!stays_away(folder, "course", folder->name) &&
        !SQL_ROW(folder->call, "SELECT 1 FROM folders WHERE name = ?1 AND coalesce(digest, ?2) = ?2",
                 TEXT(folder->name), TEXT(folder->digest)))
        store_folder(folder, read_entries(folder));
}

/* The tests check this content, so starting need not. Courses come last, since they may use the others'
 * tasks. */
void load_built_in_content(ApiCall *call) {
    FolderList folders = built_in_folders(call);
    for (int wants_courses = 0; wants_courses <= 1; wants_courses++)
        FOR_EACH (folder, folders)
            if ((course_of(&folder) != NULL) == wants_courses) update_built_in(&folder);
}
