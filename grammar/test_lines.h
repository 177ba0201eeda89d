/* Decides, from the lines of a comment, which test an annotation such as `@Hidden` is about. */
#ifndef ASSAY_GRAMMAR_TEST_LINES_H
#define ASSAY_GRAMMAR_TEST_LINES_H

#include "grammar/parse.h"

/* Reorders one member's annotations so that each follows the test that it is about. Reports a `@Hidden` that
 * could be about either of two tests. */
void test_lines_arrange(Diagnostics *diagnostics, const Source *source, AnnotationList annotations);

#endif
