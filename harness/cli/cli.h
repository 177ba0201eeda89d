/* The command line. */
#ifndef ASSAY_HARNESS_CLI_CLI_H
#define ASSAY_HARNESS_CLI_CLI_H

#include "harness/assay.h"
#include "harness/intake/submission.h"
#include "harness/report/output.h"

#include <stdio.h>

typedef enum { EXIT_ALL_PASSED, EXIT_CODE_FAILED, EXIT_WRONG_CALL, EXIT_NOT_JUDGED } ExitStatus;

typedef struct {
    Arena *arena;
    char **paths;
    int path_count;
    AssayOptions grading;
    /* Those that were asked for, if any. */
    LIST(const Format *) formats;
    const char *out, *title;
    bool counts;
    Emit emit;
} Options;

/* ---- grading.c, merging.c and standalone.c */
/* Returns 0, or the exit status for a reference that cannot be used. */
int load_suite(const Options *options, AssaySuite **suite);
int command_check(const Options *options);
int command_grade(const Options *options);
int command_report(const Options *options);
int command_run(const Options *options);
int command_compile(const Options *options);

/* ---- autograder.c */
int command_gradescope(const Options *options);

/* ---- packer.c */
typedef struct {
    const char *name;
    Bytes contents;
    bool is_executable;
} PackedFile;

typedef LIST(PackedFile) PackedFileList;

/* Writes a ZIP, whole or not at all. Returns what went wrong, or NULL. */
const char *pack_files(Arena *arena, const char *path, PackedFileList files);

/* ---- staging.c: files are written in a hidden folder, and moved to their places once all are whole. */
typedef struct {
    const char *folder, *hidden;
} Staging;

/* Each returns false, with errno set, if it fails. */
bool staging_open(Staging *staging, Arena *arena, const char *folder);
bool staging_commit(const Staging *staging, Arena *arena);
void staging_discard(const Staging *staging);

/* ---- outputs.c: takes a job's reports to each format that was asked for. */
typedef struct Outputs Outputs;

/* NULL, after a complaint, if they cannot be opened. From here on a signal to stop only asks the job to end.
 */
Outputs *outputs_open(const Options *options, const char *default_title);
/* Each returns false if the job should end. */
bool outputs_add(Outputs *outputs, const Report *report);
bool outputs_pause(Outputs *outputs);
/* Returns the exit status: `status` itself, with nothing kept, unless that is 0. */
int outputs_close(Outputs *outputs, int status);

/* ---- output.c */
/* Whether the stream is a terminal, and NO_COLOR is not set. */
bool wants_colour(FILE *stream);
Page page_for(FILE *stream, Arena *arena);
void page_print(const Page *page, FILE *stream);
int complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
bool has_complained(void);
ExitStatus exit_status_for(Status status);

#endif
