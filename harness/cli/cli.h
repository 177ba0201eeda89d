/* The command line. */
#ifndef ASSAY_HARNESS_CLI_CLI_H
#define ASSAY_HARNESS_CLI_CLI_H

#include "harness/assay.h"
#include "harness/grade/submission.h"
#include "harness/report/format.h"

#include <stdio.h>

typedef enum { EXIT_ALL_PASSED, EXIT_CODE_FAILED, EXIT_WRONG_CALL, EXIT_NOT_JUDGED } ExitStatus;

typedef struct {
    Arena *arena;
    char **paths;
    int path_count;
    const char *method, *encoding;
    bool is_json, counts;
    int jobs;
    AssayAudience audience;
    Emit emit;
} Options;

/* ---- grading.c and standalone.c */
int command_check(const Options *options);
int command_grade(const Options *options);
int command_run(const Options *options);
int command_compile(const Options *options);

/* ---- output.c */
/* Whether the stream is a terminal, and NO_COLOR is not set. */
bool wants_colour(FILE *stream);
Page page_for(FILE *stream, Arena *arena);
void page_print(const Page *page, FILE *stream);
int complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
ExitStatus exit_status_for(Status status);

#endif
