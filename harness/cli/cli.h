/* The command line. */
#ifndef ASSAY_HARNESS_CLI_CLI_H
#define ASSAY_HARNESS_CLI_CLI_H

#include "harness/api/assay.h"
#include "harness/judge/intake/submission.h"
#include "harness/judge/intake/zip_writer.h"
#include "harness/judge/report/exit_status.h"
#include "harness/judge/report/output.h"

#include <stdio.h>

typedef struct {
    const char *name, *value;
} GivenOption;

typedef struct {
    Arena *arena;
    char **paths;
    int path_count;
    AssayOptions grading;
    /* Those that were asked for, if any. */
    LIST(const Format *) formats;
    const char *out, *title, *roster;
    TextList provided;
    bool counts;
    Emit emit;
    /* The command's own options, in the order given. One that takes no value has "". */
    LIST(GivenOption) own;
} Options;

/* `value` is what help calls its value, or "" if it takes none. */
typedef struct {
    const char *name, *value, *purpose;
} OwnOption;

typedef struct {
    const char *name, *operands, *purpose, *example;
    /* The letters of the common options that it takes, and how many paths; 0 for `most` is any number. */
    const char *options;
    int least, most;
    int (*run)(const Options *options);
    /* NULL, or up to 16 and then one with no name. */
    const OwnOption *own_options;
} Command;

extern const Command check_command, grade_command, test_command, report_command, gradescope_command,
    init_command, verify_command, explore_command, duel_command, graph_command, serve_command, run_command,
    compile_command, doctor_command;

/* ---- options.c. Each that returns a number gives 0, or complains and gives the exit status. */
bool takes_option(const Command *command, int letter);
int set_option(Options *options, int letter, const char *value);
int check_formats(const Command *command, const Options *options);
/* The last value that was given for it, or NULL. */
const char *own_option(const Options *options, const char *name);
/* `least` is 0 or 1. `number` stays as it is if the option was not given. */
int own_number(const Options *options, const char *name, int least, int most, int *number);
/* That the paths from the one at `first` on exist. */
int check_paths(const Options *options, int first);

/* ---- grading.c */
/* Returns 0, or the exit status for a reference that cannot be used. */
int load_suite(const Options *options, AssaySuite **suite);

/* ---- packer.c */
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
/* For a job that is about to grade the class in its paths: false, after a complaint, if the roster does not
 * fit. */
bool outputs_check_roster(Outputs *outputs);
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
/* On standard error, as are complaints. */
void print_problems(Arena *arena, const Report *report);
int complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
bool has_complained(void);
/* Complains, and returns the exit status. */
int out_of_memory(void);
ExitStatus exit_status_for(Status status);

#endif
