/* This takes a folder through its load. The folder is read, tried out and compared with the database. Then
 * the stored attempts are judged by its tests, with no transaction open, so that the site goes on meanwhile.
 * Only then is it stored, in one transaction with the new results and marks. No task, attempt or member is
 * ever deleted: a task that has gone is withdrawn, and comes back with its marks if a later load has it. */
#include "harness/serve/loading.h"

#include <assert.h>

enum { CODE_LENGTH = 8 };

static void add_warnings(LoadPlan *plan) {
    Arena *arena = plan->folder.call->arena;
    const Content *content = &plan->content;
    if (content->is_open)
        PUSH(arena, plan->warnings, "With `open: true`, anyone can read and play the course, and join it.");
    FOR_EACH (entry, content->tasks)
        if (content->course && !is_on_a_page(content, entry.task.id))
            PUSH(arena, plan->warnings,
                 arena_format(arena,
                              "No page has `@task %s`, so it has no column in the table of progress. "
                              "Students can still open it by its address.",
                              path_base(entry.place)));
}

/* The project's tests try the built-in tasks, so starting need not. */
LoadPlan plan_load(Folder folder) {
    assert(folder.call->writes);
    LoadPlan plan = {.folder = folder};
    read_content(&plan);
    if (!folder.digest) try_tasks(&plan);
    if (!plan.errors.count) add_warnings(&plan);
    find_changes(&plan);
    return plan;
}

/* ---- Storing */

/* Everyone has seen the code of an open course, so closing it draws a new one. */
static void store_course(ApiCall *call, const Content *content) {
    SQL(call,
        "INSERT INTO courses (id, title, html, is_open, code, teacher_code) "
        "VALUES (?1, ?2, ?3, ?4, coalesce(?5, upper(?6)), upper(?7)) ON CONFLICT (id) DO UPDATE "
        "SET title = ?2, html = ?3, is_open = ?4, code = coalesce(?5, iif(is_open > ?4, upper(?6), code))",
        TEXT(content->course), TEXT(content->title), TEXT(content->html), NUMBER(content->is_open),
        TEXT(content->code), TEXT(random_text(call->arena, CODE_LENGTH)),
        TEXT(random_text(call->arena, TEACHER_CODE_LENGTH)));
}

static void store_task(const Folder *folder, const ContentTask *entry) {
    const Task *task = &entry->task;
    SQL(folder->call,
        "INSERT INTO tasks (id, kind, folder, course, is_published, level, title, method, description, html, "
        "starter, secret, full_score) VALUES (?1, ?2, ?3, ?4, 1, nullif(?5, 0), ?6, ?7, ?8, ?9, ?10, ?11, "
        "nullif(?12, 0)) ON CONFLICT DO UPDATE SET kind = ?2, folder = ?3, is_published = 1, "
        "level = nullif(?5, 0), title = ?6, method = ?7, description = ?8, html = ?9, starter = ?10, "
        "secret = ?11, full_score = nullif(?12, 0)",
        TEXT(task->id), TEXT(task_kinds[task->kind]), TEXT(folder->name), TEXT(task->course),
        NUMBER(entry->level), TEXT(entry->title), TEXT(task->method), TEXT(entry->description),
        TEXT(entry->html), TEXT(task->starter), TEXT(task->secret), REAL(entry->full_score));
}

/* A task of the site's list may have been removed since the page was read. */
static void store_page(const Folder *folder, const ContentPage *page) {
    SQL(folder->call, "INSERT INTO pages (course, name, title) VALUES (?1, ?2, ?3)", TEXT(folder->name),
        TEXT(page->name), TEXT(page->title));
    FOR_EACH (block, page->blocks)
        SQL(folder->call,
            "INSERT INTO blocks (course, page, task, html) VALUES (?1, ?2, (SELECT id FROM tasks WHERE id = "
            "?3), ?4)",
            TEXT(folder->name), TEXT(page->name), TEXT(block.task), TEXT(block.html));
}

static void store_folder(LoadPlan *plan, const Regrade *regrades) {
    const Folder *folder = &plan->folder;
    ApiCall *call = folder->call;
    SQL(call, "INSERT INTO folders (name, digest) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET digest = ?2",
        TEXT(folder->name), TEXT(folder->digest));
    SQL(call, "UPDATE tasks SET is_published = 0 WHERE folder = ?1", TEXT(folder->name));
    if (plan->content.course) store_course(call, &plan->content);
    plan->moves = (MarkMoves){0};
    FOR_EACH (entry, plan->content.tasks) {
        const Regrade *own = regrades++;
        if (is_anothers(folder, entry.task.id)) continue;
        store_task(folder, &entry);
        store_regrade(call, own, &plan->moves);
    }
    SQL(call, "DELETE FROM pages WHERE course = ?1", TEXT(folder->name));
    FOR_EACH (page, plan->content.pages) store_page(folder, &page);
}

/* ---- Applying */

/* One for each task. The database may change while they run, so the changes are found again. */
static const Regrade *regrade_tasks(LoadPlan *plan) {
    ApiCall *call = plan->folder.call;
    LIST(Regrade) regrades = {0};
    FOR_EACH (entry, plan->content.tasks) PUSH(call->arena, regrades, regrade(call, &entry.task));
    find_changes(plan);
    return regrades.items;
}

void preview_load(LoadPlan *plan) {
    assert(!plan->errors.count);
    const Regrade *regrades = regrade_tasks(plan);
    if (plan->errors.count) return;
    SQL(plan->folder.call, "SAVEPOINT preview");
    store_folder(plan, regrades);
    SQL(plan->folder.call, "ROLLBACK TO preview");
    SQL(plan->folder.call, "RELEASE preview");
}

static bool may_apply(const LoadPlan *plan, bool is_forced) {
    return !plan->errors.count && (is_forced || !plan->losses.count);
}

/* Attempts that came during the regrade were judged by the old tests, so they are caught up last. */
bool apply_load(LoadPlan *plan, bool is_forced) {
    ApiCall *call = plan->folder.call;
    if (!may_apply(plan, is_forced)) return false;
    const Regrade *regrades = regrade_tasks(plan);
    if (!may_apply(plan, is_forced)) return false;
    if (plan->last_check) plan->last_check(call);
    store_folder(plan, regrades);
    if (plan->content.course) keep_course_files(&plan->folder);
    plan->is_applied = true;
    FOR_EACH (entry, plan->content.tasks) {
        const char *problem = catch_up(call, entry.task.id, &plan->moves);
        if (problem) PUSH(call->arena, plan->warnings, problem);
    }
    return true;
}
