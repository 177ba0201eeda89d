/* What the targets that end in a report do with it. */
#ifndef ASSAY_TESTS_FUZZ_TARGETS_FORMATS_H
#define ASSAY_TESTS_FUZZ_TARGETS_FORMATS_H

#include "harness/judge/report/output.h"

/* It also requires that the JSON can be read back. */
void write_in_every_format(Arena *arena, const Report *report);

#endif
