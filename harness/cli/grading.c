/* `assay check` and `assay grade`, through the same calls as any other host of the library. */
#include "harness/cli/cli.h"

#include <unistd.h>

typedef struct {
    const Options *options;
    bool has_colour, has_failed;
    Summary summary;
} Printer;

static bool print_text(AssayReport *report, AssayFormat format, FILE *stream, bool has_colour) {
    const char *text = assay_report_text(report, format, has_colour);
    return text && fputs(text, stream) >= 0;
}

static int out_of_memory(void) {
    complain("there is not enough memory");
    return EXIT_NOT_JUDGED;
}

/* Prints and frees the report of a call that failed. */
static int give_up(AssayReport *failure, int status) {
    if (!failure) return out_of_memory();
    print_text(failure, ASSAY_DIAGNOSTICS, stderr, wants_colour(stderr));
    assay_report_free(failure);
    return status;
}

/* Returns 0, or the exit status for a reference that cannot be used. */
static int load_suite(const Options *options, AssaySuite **suite) {
    for (int index = 1; index < options->path_count; index++)
        if (access(options->paths[index], F_OK) != 0) return complain("%s: %m", options->paths[index]);
    AssayReport *failure = NULL;
    *suite = assay_suite_load(options->paths[0], &(AssayOptions){options->method, options->encoding, options->audience, options->jobs}, &failure);
    return *suite ? 0 : give_up(failure, failure && assay_report_status(failure) == ASSAY_COMPILE_ERROR ? EXIT_WRONG_CALL : EXIT_NOT_JUDGED);
}

int command_check(const Options *options) {
    AssaySuite *suite = NULL;
    int status = load_suite(options, &suite);
    if (status) return status;
    AssayReport *report = assay_grade_path(suite, options->paths[1]);
    bool is_printed = report && print_text(report, options->is_json ? ASSAY_JSON : ASSAY_CHECKS, stdout, wants_colour(stdout));
    if (report) print_text(report, ASSAY_DIAGNOSTICS, stderr, wants_colour(stderr));
    status = is_printed ? (int)exit_status_for((Status)assay_report_status(report)) : ferror(stdout) ? EXIT_NOT_JUDGED : out_of_memory();
    assay_report_free(report);
    assay_suite_free(suite);
    return status;
}

static int print_report(void *state, AssayReport *report) {
    Printer *printer = state;
    summary_add(&printer->summary, assay_report_submission(report), (Status)assay_report_status(report), assay_report_is_slow(report));
    printer->has_failed = !print_text(report, printer->options->is_json ? ASSAY_JSON : ASSAY_BRIEF, stdout, printer->has_colour);
    return !printer->has_failed;
}

static void flush_reports(void *state) {
    (void)state;
    fflush(stdout);
}

int command_grade(const Options *options) {
    AssaySuite *suite = NULL;
    int status = load_suite(options, &suite);
    if (status) return status;
    Printer printer = {.options = options, .has_colour = wants_colour(stdout), .summary = {.arena = options->arena}};
    AssayReport *failure = NULL;
    bool is_graded = assay_grade_class(suite, (const char *const *)options->paths + 1, options->path_count - 1, &(AssayReceiver){print_report, flush_reports, &printer}, &failure);
    assay_suite_free(suite);
    if (!is_graded) return give_up(failure, EXIT_WRONG_CALL);
    if (printer.has_failed) return ferror(stdout) ? EXIT_NOT_JUDGED : out_of_memory();
    Page page = page_for(stdout, options->arena);
    if (!options->is_json) write_summary(&page, &printer.summary);
    page_print(&page, stdout);
    return printer.summary.for_a_person.count ? EXIT_NOT_JUDGED : EXIT_ALL_PASSED;
}
