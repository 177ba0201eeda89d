/* Before a folder is loaded, each of its tasks is played as a student would play it. A starter must give the
 * student something to do, and must give away neither the answer nor the tests. */
#include "harness/serve/loading.h"

#include <ctype.h>

static const char *without_blanks(Arena *arena, const char *text) {
    Buffer bare = {.arena = arena};
    for (; *text; text++)
        if (!isspace((unsigned char)*text)) buffer_add_char(&bare, *text);
    return buffer_text(&bare);
}

/* What students can read is often made by copying the reference, and may have changed since. `what` names the
 * code. */
static void check_for_tests(ApiCall *call, const Task *task, const ExerciseFacts *facts, const char *what,
                            const char *code) {
    Arena *arena = call->arena;
    const char *bare = without_blanks(arena, code);
    FOR_EACH (test, facts->tests)
        if (strstr(bare, without_blanks(arena, test)))
            refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT,
                   "The %s code holds the reference's tests, such as `%.*s`, and students would see them.",
                   what, (int)strcspn(test, "\n"), test);
    FOR_EACH (file, files_of_reference(arena, task->secret))
        if (!path_below_provided(file.name) && has_junit_tests(file.text) &&
            strstr(bare, without_blanks(arena, file.text.bytes)))
            refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT,
                   "The %s code holds the reference's tests of %s, and students would see them.", what,
                   file.name);
}

static void warn_of_provided_tests(LoadPlan *plan, const Task *task) {
    Arena *arena = plan->folder.call->arena;
    FOR_EACH (file, provided_sources(arena, task->secret))
        if (has_junit_tests(file.text))
            PUSH(arena, plan->warnings,
                 arena_format(
                     arena,
                     "Students can read the JUnit tests in provided/%s of %s. Tests belong in `reference`.",
                     file.name, task->id));
}

/* A starter may lack the methods that the tests call, since to write those may be the exercise. */
static void try_exercise(LoadPlan *plan, ContentTask *entry) {
    ApiCall *call = plan->folder.call;
    const Task *task = &entry->task;
    ExerciseFacts facts = check_reference(call, task);
    entry->full_score = facts.full_score;
    check_for_tests(call, task, &facts, "starter", task->starter);
    check_for_tests(call, task, &facts, "provided",
                    code_of_files(call->arena, provided_sources(call->arena, task->secret)));
    warn_of_provided_tests(plan, task);
    Judgement start = judge_attempt(call, task, task->starter);
    if (start.is_won)
        refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "The starter code already passes every test.");
    if (SQL_NUMBER(call, "SELECT json_array_length(?1, '$.diagnostics')", TEXT(start.result)) &&
        !starter_compiles(call, task))
        refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "The starter code does not compile.");
    call->failure = (Report){0};
    if (!start.has_score)
        PUSH(call->arena, plan->warnings,
             arena_format(call->arena, "assay cannot judge the starter code of %s, so it gets no score.",
                          task->id));
}

static void try_task(LoadPlan *plan, void *state) {
    ApiCall *call = plan->folder.call;
    ContentTask *entry = state;
    const Task *task = &entry->task;
    if (task->kind == TASK_EXERCISE) {
        try_exercise(plan, entry);
    } else if (task->kind == TASK_DUEL) {
        check_secret(call, task);
        check_starter(call, task);
    } else {
        call->failure = explore_puzzle(call, task, task->starter).failure;
        if (call->failure.status != STATUS_PASSED)
            refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "The puzzle cannot be explored.");
    }
}

void try_tasks(LoadPlan *plan) {
    for (int index = 0; index < plan->content.tasks.count; index++) {
        ContentTask *entry = &plan->content.tasks.items[index];
        try_step(plan, entry->place, try_task, entry);
    }
}
