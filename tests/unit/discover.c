/* Finds the cases. A source without its expected file is still a case, so that it fails instead of being
 * skipped. */
#include "tests/unit/cases.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    const char *folder, *ending;
    /* A folder is one case if a file with its name and this ending is beside it. */
    const char *expected_ending;
    CaseCheck *check;
} CaseKind;

static const CaseKind kinds[] = {
    {"tests/cases/command", ".t", ".t", check_transcript},
    {"tests/cases/compile", ".java", ".err", check_compile_case},
    {"tests/cases/run", ".java", ".out", check_run_case},
};

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* NULL if the path is not a case. */
static const char *stem_of(Arena *arena, const CaseKind *kind, const char *path) {
    if (is_folder(path))
        return file_exists(arena_format(arena, "%s%s", path, kind->expected_ending)) ? path : NULL;
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, kind->ending) == 0 ? arena_copy(arena, path, (size_t)(dot - path)) : NULL;
}

static int is_visible(const struct dirent *entry) { return entry->d_name[0] != '.'; }

static void add_cases(Arena *arena, const CaseKind *kind, const char *path, CaseList *cases) {
    const char *stem = stem_of(arena, kind, path);
    if (stem) {
        Case *test = NEW(arena, Case);
        *test = (Case){.path = path, .stem = stem, .check = kind->check};
        PUSH(arena, *cases, test);
        return;
    }
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, alphasort);
    for (int index = 0; index < count; index++) {
        add_cases(arena, kind, arena_format(arena, "%s/%s", path, entries[index]->d_name), cases);
        free(entries[index]);
    }
    free(entries);
}

CaseList cases_find(Arena *arena) {
    CaseList cases = {0};
    for (int index = 0; index < COUNT_OF(kinds); index++)
        add_cases(arena, &kinds[index], kinds[index].folder, &cases);
    return cases;
}
