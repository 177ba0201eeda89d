/* Cases that are a Java program, with what `assay run` or `assay compile` must say about it. */
#include "tests/unit/cases.h"

#include <stdio.h>

enum { STATUS_INVALID = 1, STATUS_UNSUPPORTED = 3 };

static bool has_status(int expected, int found) {
    if (expected != found) printf("The exit status is %d, not %d.\n", found, expected);
    return expected == found;
}

bool check_run_case(Arena *arena, const Case *test) {
    const char *input = arena_format(arena, "%s.in", test->stem);
    const char *output = arena_format(arena, "%s/output", test->scratch);
    int status = shell(WITH_DEADLINE "assay run \"$1\" <\"$2\" >\"$3\"", test->path,
                       file_exists(input) ? input : "/dev/null", output, NULL);
    bool agrees = files_agree(arena_format(arena, "%s.out", test->stem), output, false);
    return has_status(0, status) && agrees;
}

static int status_for(Buffer diagnostics) {
    if (!diagnostics.size) return 0;
    return strstr(buffer_text(&diagnostics), ": unsupported: ") ? STATUS_UNSUPPORTED : STATUS_INVALID;
}

bool check_compile_case(Arena *arena, const Case *test) {
    const char *errors = arena_format(arena, "%s/errors", test->scratch);
    int status = shell("cd \"${1%/*}\" && " WITH_DEADLINE "assay compile \"${1##*/}\" 2>\"$2\"", test->path,
                       errors, NULL);
    bool agrees = files_agree(arena_format(arena, "%s.err", test->stem), errors, test->updates);
    return has_status(status_for(file_read(arena, errors)), status) && agrees;
}
