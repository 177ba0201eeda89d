/* Usage: grade REFERENCE SUBMISSION... */
#include <assay.h>
#include <math.h>
#include <stdio.h>

static void print_failures(AssayReport *report, int index) {
    AssayTest test = assay_report_test(report, index);
    if (test.hidden && !test.passed) printf("  %s failed\n", test.name);
    for (int number = 0; number < test.check_count; number++) {
        AssayCheck check = assay_report_check(report, index, number);
        if (!check.passed) printf("  %s: %s\n", test.name, check.message);
    }
}

static void print_report(AssayReport *report) {
    const char *name = assay_report_submission(report);
    if (isnan(assay_report_score(report))) printf("%s: no score\n", name);
    else printf("%s: %g of %g\n", name, assay_report_score(report), assay_report_max_score(report));
    for (int index = 0; index < assay_report_diagnostic_count(report); index++)
        printf("  %s\n", assay_report_diagnostic(report, index).message);
    for (int index = 0; index < assay_report_test_count(report); index++) print_failures(report, index);
}

int main(int count, char **arguments) {
    if (count < 2) {
        fputs("usage: grade REFERENCE SUBMISSION...\n", stderr);
        return 2;
    }
    AssayReport *failure = NULL;
    AssaySuite *suite = assay_suite_load(arguments[1], &(AssayOptions){.audience = ASSAY_STUDENT}, &failure);
    if (!suite) {
        fprintf(stderr, "%s\n", failure ? assay_report_diagnostic(failure, 0).message : "out of memory");
        assay_report_free(failure);
        return 2;
    }
    for (int index = 2; index < count; index++) {
        AssayReport *report = assay_grade_path(suite, arguments[index]);
        if (report) print_report(report);
        else fprintf(stderr, "%s: out of memory\n", arguments[index]);
        assay_report_free(report);
    }
    assay_suite_free(suite);
    return 0;
}
