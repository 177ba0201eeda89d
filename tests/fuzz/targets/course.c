/* A course for the site: its settings, Markdown, images and exercises. The input is all its files as one
 * bundle, which is also how students' code reaches the site. */
#include "harness/serve/loading.h"
#include "harness/serve/teaching/teaching.h"
#include "tests/fuzz/targets/target.h"

static Arena arena;

/* A page may name a task of the site's own, and this site has none. */
const char *find_nothing(ApiCall *call, const char *sql,
                         const QueryArgument *values) __asm__("__wrap_database_text");

const char *find_nothing(ApiCall *call, const char *sql, const QueryArgument *values) {
    (void)call, (void)sql, (void)values;
    return NULL;
}

static void check_paths(ApiCall *call, void *state) {
    const Folder *folder = state;
    FOR_EACH (file, folder->files) check_path(call, file.name);
}

static void require_whole_files(const Task *task) {
    SourceFileList files = files_of_reference(&arena, task->secret);
    require(strcmp(reference_of_files(&arena, files), task->secret) == 0,
            "a reference's files come out of the database as they went in");
    FOR_EACH (file, files) require(!path_goes_up(file.name), "a reference's files stay in its folder");
    provided_sources(&arena, task->secret);
}

int fuzz_one(const char *input, size_t size) {
    limit_cpu_time();
    arena_reset(&arena);
    ApiCall call = {.arena = &arena};
    SourceFileList files = files_of_code(&arena, arena_copy(&arena, input, size), COURSE_FILE);
    LoadPlan plan = {.folder = {.call = &call, .name = "loops", .path = "", .files = files}};
    if (call_try(&call, check_paths, &plan.folder)) return 0;
    sort_files(files);
    read_content(&plan);
    FOR_EACH (entry, plan.content.tasks) {
        require(!strcasestr(entry.html, "<script"), "Markdown holds no script");
        if (entry.task.kind == TASK_EXERCISE) require_whole_files(&entry.task);
    }
    return 0;
}
