/* A child's record, read, judged and written in every format; or, with its trace, put to a search.
 *
 * Real workers first run the submissions of docs/examples and of exercises/. An input is the number of one of
 * them, as a byte, and the record that its child might have written instead. */
#include "harness/judge/explore/grading.h"
#include "harness/judge/grade/suite.h"
#include "tests/fuzz/targets/formats.h"
#include "tests/fuzz/targets/replay.h"
#include "tests/fuzz/targets/target.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Suite *suite;
    Submission submission;
    Outcome outcome;
    /* If set, the record goes to this search, and is not graded. */
    Replay *replay;
} Specimen;

static Arena lasting, arena;
static LIST(Specimen) specimens;

/* ---- The specimens */

static TextList paths_like(const char *pattern) {
    TextList paths = {0};
    glob_t found;
    require(glob(pattern, GLOB_BRACE, NULL, &found) == 0, "the fuzzer runs from the source's root");
    for (size_t index = 0; index < found.gl_pathc; index++)
        PUSH(&lasting, paths, arena_text(&lasting, found.gl_pathv[index]));
    globfree(&found);
    return paths;
}

static Submission source_at(const char *path) {
    return submission_at(path, (ReadOptions){.arena = &lasting, .largest = LARGEST_SUBMISSION});
}

static void add_search(Submission secret, const Submission *attempt) {
    Specimen specimen = {0};
    specimen.replay = replay_record(&lasting, secret, attempt, &specimen.outcome.record);
    if (specimen.replay) PUSH(&lasting, specimens, specimen);
}

static void add_exercise(Process *worker, const char *folder) {
    Submission reference = source_at(path_join(&lasting, folder, "Reference.java"));
    const Suite *suite = suite_load(&lasting, worker, &reference, NULL, &(Report){0});
    require(suite && wire_send(worker->socket, &suite->message), "each exercise can be graded");
    FOR_EACH (path, paths_like(path_join(&lasting, folder, "submissions/*.java"))) {
        Specimen specimen = {.suite = suite, .submission = source_at(path)};
        Assignment assignment = {.files = specimen.submission.files};
        specimen.outcome = process_ask(worker, &lasting,
                                       &(Request){.kind = REQUEST_GRADE, .assignments = {&assignment, 1, 1}});
        if (specimen.outcome.record.size) PUSH(&lasting, specimens, specimen);
        add_search(reference, &specimen.submission);
    }
    add_search(reference, NULL);
}

static void write_seeds(const char *folder) {
    for (int index = 0; index < specimens.count; index++) {
        Bytes record = specimens.items[index].outcome.record;
        FILE *file = fopen(arena_format(&lasting, "%s/specimen-%d", folder, index), "we");
        require(file && fputc(index, file) == index && fwrite(record.bytes, record.size, 1, file) == 1 &&
                    fclose(file) == 0,
                "the seeds can be written");
    }
}

/* libFuzzer passes over an option that starts with two dashes. */
int fuzz_start(int *count, char ***arguments) {
    Process worker = {0};
    FOR_EACH (file, paths_like("{tests/fuzz/targets/exercises,docs/examples}/*/Reference.java"))
        add_exercise(&worker, arena_copy(&lasting, file, (size_t)(path_base(file) - file)));
    process_stop(&worker);
    for (char **argument = *arguments; argument < *arguments + *count; argument++)
        if (strncmp(*argument, "--seeds=", strlen("--seeds=")) == 0) write_seeds(strchr(*argument, '=') + 1);
    return 0;
}

/* ---- Judging */

static void grade(const Specimen *specimen, Bytes record) {
    Outcome outcome = specimen->outcome;
    outcome.record = record;
    Run run;
    run_open(&run, &arena, specimen->submission.files, outcome, specimen->suite->sent_case_count);
    Report report = judge(specimen->suite, &run, specimen->submission.name);
    require(report.score >= 0 && report.score <= report.max_score, "a score is within the suite's points");
    for (int method = 0; method < specimen->suite->plan.methods.count; method++)
        tests_to_retry(specimen->suite, &run, &report, method);
    report_add_sources(&run, &report);
    report.title = "Exercise";
    write_in_every_format(&arena, &report);
}

int fuzz_one(const char *input, size_t size) {
    if (!size) return 0;
    limit_cpu_time();
    arena_reset(&arena);
    const Specimen *specimen = &specimens.items[(unsigned char)*input % specimens.count];
    Bytes record = {input + 1, size - 1};
    if (specimen->replay)
        replay_with(specimen->replay, record);
    else
        grade(specimen, record);
    return 0;
}
