/* The command line. */
#ifndef ASSAY_HARNESS_CLI_CLI_H
#define ASSAY_HARNESS_CLI_CLI_H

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
    Emit emit;
} Options;

/* ---- grading.c and standalone.c */
int command_check(const Options *options);
int command_grade(const Options *options);
int command_run(const Options *options);
int command_compile(const Options *options);

/* ---- output.c */
/* With colour if the stream is a terminal. */
Page page_for(FILE *stream, Arena *arena);
/* Writes the page and empties it. Returns false if the stream has failed. */
bool page_print(Page *page, FILE *stream);
void print_problems(Arena *arena, const Report *report);
int complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
ExitStatus exit_status_for(Status status);

#endif
