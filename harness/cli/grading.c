/* `assay check` grades one submission, and `assay grade` a whole class. Both load the suite and grade through
 * libassay's public functions, as any other host would. Each report of a class is passed to outputs.c as soon
 * as it comes, so the reports are never all held at once. */
#include "harness/cli/cli.h"

#include "harness/api/handles.h"

static bool print_text(AssayReport *report, AssayFormat format, FILE *stream, bool has_colour) {
    const char *text = assay_report_text(report, format, has_colour);
    return text && fputs(text, stream) >= 0;
}

/* Prints and frees the report of a call that failed. */
static int give_up(AssayReport *failure, int status) {
    bool is_printed = failure && print_text(failure, ASSAY_DIAGNOSTICS, stderr, wants_colour(stderr));
    assay_report_free(failure);
    return is_printed || ferror(stderr) ? status : out_of_memory();
}

/* `Reference` tells nobody which exercise it is. The suite may be NULL. */
static const char *title_of(const Options *options, const AssaySuite *suite) {
    const char *name = path_base(options->paths[0]);
    const char *title = arena_copy(options->arena, name, strcspn(name, "."));
    if (suite && suite->suite && (!*title || strcasecmp(title, "Reference") == 0))
        title = name_after_questions(options->arena, suite->suite);
    return *title ? title : "Exercise";
}

/* A failure shows as an error on standard output. */
static void send_one(const Options *options, const AssayReport *report) {
    Outputs *outputs = outputs_open(options, title_of(options, report->suite));
    if (!outputs) return;
    outputs_add(outputs, &report->report);
    outputs_close(outputs, 0);
}

static int status_of_refusal(const AssayReport *failure) {
    return failure && assay_report_status(failure) == ASSAY_COMPILE_ERROR ? EXIT_WRONG_CALL : EXIT_NOT_JUDGED;
}

int load_suite(const Options *options, AssaySuite **suite) {
    if (check_paths(options, 1)) return EXIT_WRONG_CALL;
    AssayReport *failure = NULL;
    AssayOptions grading = options->grading;
    /* A platform may show students even what goes to standard error. */
    FOR_EACH (format, options->formats)
        if (format->scope == SCOPE_OF_PLATFORM) grading.audience = ASSAY_STUDENT;
    *suite = assay_suite_load_provided(options->paths[0], options->provided.items, options->provided.count,
                                       &grading, &failure);
    return *suite ? 0 : give_up(failure, status_of_refusal(failure));
}

/* A platform takes any other status, or anything on standard error, for a grader that is broken. */
static int print_one(const Options *options, AssayReport *report) {
    const Format *format = options->formats.count ? options->formats.items[0] : format_named("text");
    bool is_text = format == format_named("text");
    if (is_text && !print_text(report, ASSAY_CHECKS, stdout, wants_colour(stdout)) && !ferror(stdout))
        return out_of_memory();
    if (!is_text) send_one(options, report);
    bool is_sent = is_text || !ferror(stdout);
    if (format->scope == SCOPE_OF_CLASS) print_text(report, ASSAY_DIAGNOSTICS, stderr, wants_colour(stderr));
    return !is_sent                             ? EXIT_NOT_JUDGED
           : format->scope == SCOPE_OF_PLATFORM ? EXIT_ALL_PASSED
                                                : exit_status_for((Status)assay_report_status(report));
}

static int command_check(const Options *options) {
    AssaySuite *suite = NULL;
    int status = load_suite(options, &suite);
    if (status) return status;
    AssayReport *report = assay_grade_path(suite, options->paths[1]);
    assay_suite_free(suite);
    status = report ? print_one(options, report) : out_of_memory();
    assay_report_free(report);
    return status;
}

static int command_test(const Options *options) {
    if (check_paths(options, 0)) return EXIT_WRONG_CALL;
    AssayReport *report =
        run_project_tests(options->paths[0], (TextList){options->provided.items, options->provided.count, 0},
                          &options->grading);
    if (!report || !report->report.tests.count) return give_up(report, status_of_refusal(report));
    int status = print_one(options, report);
    assay_report_free(report);
    return status;
}

static int receive(void *outputs, AssayReport *report) { return outputs_add(outputs, &report->report); }

static int pause_outputs(void *outputs) { return outputs_pause(outputs); }

static int command_grade(const Options *options) {
    AssaySuite *suite = NULL;
    int status = load_suite(options, &suite);
    if (status) return status;
    Outputs *outputs = outputs_open(options, title_of(options, suite));
    AssayReport *failure = NULL;
    if (outputs && !outputs_check_roster(outputs)) {
        assay_suite_free(suite);
        return outputs_close(outputs, EXIT_WRONG_CALL);
    }
    bool is_graded =
        outputs && assay_grade_class(suite, (const char *const *)options->paths + 1, options->path_count - 1,
                                     &(AssayReceiver){receive, pause_outputs, outputs}, &failure);
    assay_suite_free(suite);
    return outputs ? outputs_close(outputs, is_graded ? 0 : give_up(failure, EXIT_WRONG_CALL))
                   : EXIT_WRONG_CALL;
}

const Command check_command = {"check",
                               "REFERENCE SUBMISSION",
                               "Compare one submission, a file or a folder, with a reference",
                               "assay check Reference.java Search.java",
                               "mpfaet",
                               2,
                               2,
                               command_check,
                               NULL};

const Command test_command = {"test",
                              "PROJECT",
                              "Run a project's JUnit tests on its own code",
                              "assay test course-project/",
                              "mpfe",
                              1,
                              1,
                              command_test,
                              NULL};

static const OwnOption grade_options[] = {
    {"progress", "", "Print a line on standard error whenever more are graded"},
    {0},
};

const Command grade_command = {"grade",
                               "REFERENCE SUBMISSIONS...",
                               "Grade a class: folders, archives or a course platform's download",
                               "assay grade Reference.java submissions.zip --out results/",
                               "mpfaejotlsk",
                               2,
                               0,
                               command_grade,
                               grade_options};
