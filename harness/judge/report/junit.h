/* The parts of JUnit XML that a class's report and a verification share. */
#ifndef ASSAY_HARNESS_JUDGE_REPORT_JUNIT_H
#define ASSAY_HARNESS_JUDGE_REPORT_JUNIT_H

#include "harness/judge/report/quoting.h"

#define JUNIT_OPENING "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"0\">\n"
#define JUNIT_CLOSING "</testsuites>\n"

/* What a case holds. Without an `element` it is empty, and without a `type` it has no message. */
typedef struct {
    const char *element, *type, *message;
    /* As plain_lines gives it. */
    const char *detail;
} JunitBody;

/* The names are as as_attribute gives them. */
void add_junit_case(Buffer *text, const char *class_name, const char *name, JunitBody body);

#endif
