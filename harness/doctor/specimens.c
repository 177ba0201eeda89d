/* A specimen is a reference and a submission whose report is known. Grading only compares one run with
 * another, so a host on which every count is 0 would pass everybody and show no error. Here the values
 * themselves are held to ones that were worked out elsewhere. */
#include "harness/doctor/doctor.h"

#include "harness/api/assay.h"
#include "harness/host/shortage.h"
#include "harness/judge/report/template.h"

#define PROGRAMS "harness/doctor/programs/"
#define EMBED(name)                                                       \
    EMBED_TEMPLATE(name##_reference, PROGRAMS #name "/Reference.java");   \
    EMBED_TEMPLATE(name##_submission, PROGRAMS #name "/Submission.java"); \
    EMBED_TEMPLATE(name##_expected, PROGRAMS #name "/expected.txt")
#define FILES_OF(name) name##_reference, name##_submission, name##_expected

EMBED(results);
EMBED(counts);
EMBED(collector);
EMBED(limits);
EMBED(junit);
EMBED(long);
EMBED(search);
EMBED_TEMPLATE(junit_tests, PROGRAMS "junit/TallyTest.java");

static const struct {
    const char *reference, *submission, *expected, *tests;
} specimens[] = {
    [SPECIMEN_RESULTS] = {FILES_OF(results), NULL},     [SPECIMEN_COUNTS] = {FILES_OF(counts), NULL},
    [SPECIMEN_COLLECTOR] = {FILES_OF(collector), NULL}, [SPECIMEN_LIMITS] = {FILES_OF(limits), NULL},
    [SPECIMEN_JUNIT] = {FILES_OF(junit), junit_tests},  [SPECIMEN_LONG] = {FILES_OF(long), NULL},
    [SPECIMEN_SEARCH] = {FILES_OF(search), NULL}};

static AssaySource source_of(const char *name, const char *text) {
    return (AssaySource){name, text, text ? strlen(text) : 0};
}

/* The submission's report, or else that of the reference's refusal. */
static AssayReport *report_on(Specimen specimen) {
    AssaySource reference[] = {source_of("Reference.java", specimens[specimen].reference),
                               source_of("TallyTest.java", specimens[specimen].tests)},
                submission = source_of("Submission.java", specimens[specimen].submission);
    AssayReport *report = NULL;
    AssaySuite *suite =
        assay_suite_load_sources(reference, reference[1].text ? 2 : 1, &(AssayOptions){.jobs = 1}, &report);
    if (suite) report = assay_grade_sources(suite, submission.name, &submission, 1);
    assay_suite_free(suite);
    return report;
}

static TextList lines_of(Arena *arena, AssayReport *report) {
    TextList lines = {0};
    for (int index = 0; index < assay_report_diagnostic_count(report); index++)
        PUSH(arena, lines, arena_text(arena, assay_report_diagnostic(report, index).message));
    for (int number = 0; number < assay_report_test_count(report); number++) {
        AssayTest test = assay_report_test(report, number);
        for (int index = 0; index < test.check_count; index++) {
            AssayCheck check = assay_report_check(report, number, index);
            const char *found = check.found ? check.found : check.message;
            PUSH(arena, lines,
                 arena_format(arena, "%s %s %s: %s | %s", check.passed ? "pass" : "fail", test.name,
                              check.metric, check.expected, found ? found : ""));
        }
    }
    return lines;
}

static bool matches(const char *pattern, const char *line) {
    const char *dots = strstr(pattern, "...");
    return dots ? strncmp(pattern, line, (size_t)(dots - pattern)) == 0 : strcmp(pattern, line) == 0;
}

static const char *first_difference(Arena *arena, const char *expected, TextList lines) {
    char *rest = arena_text(arena, expected);
    for (int index = 0; (rest && *rest) || index < lines.count; index++) {
        const char *pattern = rest && *rest ? strsep(&rest, "\n") : "",
                   *line = index < lines.count ? lines.items[index] : "";
        if (!matches(pattern, line))
            return arena_format(arena, "expected `%s`, but found `%s`", pattern, line);
    }
    return NULL;
}

SpecimenResult grade_specimen(Arena *arena, Specimen specimen) {
    AssayReport *report = report_on(specimen);
    if (!report) return (SpecimenResult){describe_shortage(arena, SHORTAGE_MEMORY), true};
    TextList lines = lines_of(arena, report);
    bool is_error = assay_report_status(report) == ASSAY_ERROR && lines.count;
    assay_report_free(report);
    return (SpecimenResult){
        is_error ? lines.items[0] : first_difference(arena, specimens[specimen].expected, lines), is_error};
}
