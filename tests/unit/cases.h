/* Tests that are files under tests/cases/, run through the real program. tests/README.md describes each kind.
 */
#ifndef ASSAY_TESTS_UNIT_CASES_H
#define ASSAY_TESTS_UNIT_CASES_H

#include "grammar/support/buffer.h"

#include <sys/types.h>

typedef struct Case Case;

/* Runs in a process of its own, and explains a failure on standard output. */
typedef bool CaseCheck(Arena *arena, const Case *test);

struct Case {
    /* `path` is relative to the source root, and `stem` is the same without its ending. */
    const char *path, *stem;
    /* An empty folder, removed afterwards. */
    const char *scratch;
    CaseCheck *check;
    bool updates, has_passed;
    pid_t process;
    const char *explanation;
};

typedef LIST(Case *) CaseList;

/* ---- discover.c */
/* In the order of their paths. */
CaseList cases_find(Arena *arena);

/* ---- pool.c */
void cases_run(Arena *arena, CaseList cases);

/* ---- program_case.c and transcript.c */
CaseCheck check_run_case, check_compile_case, check_transcript;

/* ---- shell.c */
/* The exit status of an `sh` script whose `$1`, `$2`... are the arguments, which end with NULL. */
int shell(const char *script, ...) __attribute__((sentinel));
/* Empty if the file cannot be read. */
Buffer file_read(Arena *arena, const char *path);
bool file_write(const char *path, const Buffer *contents);
bool file_exists(const char *path);
/* Prints a diff if the two differ; or, if `updates`, overwrites the expected file. */
bool files_agree(const char *expected, const char *found, bool updates);

/* Only a hang should reach this, even under the sanitizers on a busy machine. */
#define WITH_DEADLINE "timeout --verbose 300 "

#endif
