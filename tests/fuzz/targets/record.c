/* A child's record, read, judged and written in every format.
 *
 * Real workers first run the submissions of docs/examples and of exercises/. An input is the number of one of
 * them, as a byte, and the record that its child might have written instead. */
#include "harness/explore/grading.h"
#include "harness/grade/suite.h"
#include "harness/report/output.h"
#include "tests/fuzz/targets/target.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Suite *suite;
    Submission submission;
    Outcome outcome;
} Sample;

static Arena lasting, arena;
static LIST(Sample) samples;

/* ---- The samples */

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

static void add_exercise(Process *worker, const char *folder) {
    Submission reference = source_at(path_join(&lasting, folder, "Reference.java"));
    const Suite *suite = suite_load(&lasting, worker, &reference, NULL, &(Report){0});
    require(suite && wire_send(worker->socket, &suite->message), "each exercise can be graded");
    FOR_EACH (path, paths_like(path_join(&lasting, folder, "submissions/*.java"))) {
        Sample sample = {.suite = suite, .submission = source_at(path)};
        Assignment assignment = {.files = sample.submission.files};
        sample.outcome = process_ask(worker, &lasting,
                                     &(Request){.kind = REQUEST_GRADE, .assignments = {&assignment, 1, 1}});
        if (sample.outcome.record.size) PUSH(&lasting, samples, sample);
    }
}

static void write_seeds(const char *folder) {
    for (int index = 0; index < samples.count; index++) {
        Bytes record = samples.items[index].outcome.record;
        FILE *file = fopen(arena_format(&lasting, "%s/sample-%d", folder, index), "we");
        require(file && fputc(index, file) == index && fwrite(record.bytes, record.size, 1, file) == 1 &&
                    fclose(file) == 0,
                "the seeds can be written");
    }
}

/* libFuzzer passes over an option that starts with two dashes. */
int fuzz_start(int *count, char ***arguments) {
    Process worker = {0};
    FOR_EACH (folder, paths_like("{tests/fuzz/targets/exercises,docs/examples}/*/submissions"))
        add_exercise(&worker, arena_copy(&lasting, folder, (size_t)(path_base(folder) - folder)));
    process_stop(&worker);
    for (char **argument = *arguments; argument < *arguments + *count; argument++)
        if (strncmp(*argument, "--seeds=", strlen("--seeds=")) == 0) write_seeds(strchr(*argument, '=') + 1);
    return 0;
}

/* ---- Judging */

static void write_in_every_format(const Report *report) {
    Page page = {.text = {.arena = &arena}};
    Report read = {0};
    write_json(&page, report);
    require(!read_json(&arena, (Bytes){buffer_text(&page.text), page.text.size}, &read) &&
                read.status == report->status,
            "a report can be read back");
    for (const Format *format = formats; format->name; format++) {
        /* After the first report the HTML format no longer copies its whole page. */
        Output output = {.arena = &arena, .count = format->add == add_to_html};
        format->add(&output, &page, report);
    }
}

int fuzz_one(const char *input, size_t size) {
    if (!size) return 0;
    limit_cpu_time();
    arena_reset(&arena);
    const Sample *sample = &samples.items[(unsigned char)*input % samples.count];
    Outcome outcome = sample->outcome;
    outcome.record = (Bytes){input + 1, size - 1};
    Run run;
    run_open(&run, &arena, sample->submission.files, outcome, sample->suite->sent_case_count);
    Report report = judge(sample->suite, &run, sample->submission.name);
    require(report.score >= 0 && report.score <= report.max_score, "a score is within the suite's points");
    for (int method = 0; method < sample->suite->plan.methods.count; method++)
        tests_to_retry(sample->suite, &run, &report, method);
    report_add_sources(&run, &report);
    report.title = "Exercise";
    write_in_every_format(&report);
    return 0;
}

/* ---- Mutating. A section that changes its size alone would only ever be refused. */

static Span pick_section(const char *input, size_t size, unsigned *seed) {
    Span picked = {0};
    SectionHeader header;
    for (size_t start = 1, seen = 0; start + sizeof header <= size; start += sizeof header + header.size) {
        memcpy(&header, input + start, sizeof header);
        if (header.size > size - start - sizeof header) break;
        if ((size_t)rand_r(seed) % ++seen == 0)
            picked = (Span){(int)start, (int)(start + sizeof header + header.size)};
    }
    return picked;
}

static size_t mutate_section(char *input, size_t size, size_t room, Span section) {
    SectionHeader header;
    memcpy(&header, input + section.start, sizeof header);
    char *copy = memcpy(arena_allocate(&arena, room + sizeof header), input + section.start,
                        sizeof header + header.size),
         *contents = copy + sizeof header;
    bool is_graph = header.size >= sizeof(GraphHeader) && !memcmp(contents, &header.size, sizeof header.size);
    header.size = (uint32_t)mutate_bytes(contents, header.size, header.size + room - size + 1);
    if (is_graph) memcpy(contents, &header.size, sizeof header.size);
    memcpy(copy, &header, sizeof header);
    return replace_span(input, size, room, section, (Bytes){copy, sizeof header + header.size});
}

static size_t graft_section(char *input, size_t size, size_t room, Bytes donor, unsigned *seed) {
    Span place = pick_section(input, size, seed), piece = pick_section(donor.bytes, donor.size, seed);
    int choice = rand_r(seed) % 3;
    if (choice == 0) place.end = place.start;
    if (choice == 1) piece.end = piece.start;
    return replace_span(input, size, room, place,
                        (Bytes){donor.bytes + piece.start, (size_t)(piece.end - piece.start)});
}

size_t fuzz_mutate(char *input, size_t size, size_t room, unsigned seed) {
    Span section = pick_section(input, size, &seed);
    int choice = rand_r(&seed) % 8;
    return !section.end || choice == 0 ? mutate_bytes(input, size, room)
           : choice == 1               ? graft_section(input, size, room, (Bytes){input, size}, &seed)
                                       : mutate_section(input, size, room, section);
}

size_t fuzz_cross(const char *first, size_t first_size, const char *second, size_t second_size, char *result,
                  size_t room, unsigned seed) {
    size_t size = first_size < room ? first_size : room;
    memcpy(result, first, size);
    return graft_section(result, size, room, (Bytes){second, second_size}, &seed);
}
