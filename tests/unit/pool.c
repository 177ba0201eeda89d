/* Runs the cases, one process each, on all cores. CUnit is not parallel, so it is only told the results. */
#include "tests/unit/cases.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void give_up(const char *what) {
    perror(what);
    exit(EXIT_FAILURE);
}

static int core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static const char *log_of(Arena *arena, const Case *test) {
    return arena_format(arena, "%s.log", test->scratch);
}

static void start(Arena *arena, Case *test) {
    if (mkdir(test->scratch, S_IRWXU) != 0) give_up(test->scratch);
    test->process = fork();
    if (test->process < 0) give_up("fork");
    if (test->process) return;
    bool is_redirected = freopen("/dev/null", "r", stdin) && freopen(log_of(arena, test), "w", stdout) &&
                         dup2(STDOUT_FILENO, STDERR_FILENO) >= 0;
    bool has_passed = is_redirected && test->check(arena, test);
    fflush(stdout);
    _exit(has_passed ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void finish_one(Arena *arena, CaseList cases) {
    int status = 0;
    pid_t process = wait(&status);
    if (process < 0) give_up("wait");
    FOR_EACH (test, cases) {
        if (test->process != process) continue;
        Buffer log = file_read(arena, log_of(arena, test));
        test->explanation = buffer_text(&log);
        test->has_passed = status == 0;
        test->process = 0;
    }
}

void cases_run(Arena *arena, CaseList cases) {
    const char *temporary = getenv("TMPDIR");
    char *folder = arena_format(arena, "%s/assay-tests.XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder)) give_up(folder);
    int cores = core_count();
    fflush(stdout);
    for (int index = 0; index < cases.count + cores; index++) {
        if (index >= cores) finish_one(arena, cases);
        if (index >= cases.count) continue;
        cases.items[index]->scratch = arena_format(arena, "%s/%d", folder, index);
        start(arena, cases.items[index]);
    }
    shell("rm -rf \"$1\"", folder, NULL);
}
