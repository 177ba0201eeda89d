/* A closed formula such as n(n + 1)(2n + 1) / 6 wraps before its result would. At a size that assay chose and
 * no one asked for, that is no mistake. The wrong value itself shows whether this is all that happened: it is
 * then the right one times the divisor, wrapped to the width of the result, and divided again. */
#include "harness/judge/grade/wrapped_formula.h"

/* The divisor of n choose 6. */
enum { LARGEST_DIVISOR = 720 };

bool is_wrapped_formula(const Trial *trial) {
    const Graph *expected = trial->expected->result_graph;
    Bytes result = trial->found->sections[SECTION_RESULT];
    if (!expected || !result.bytes) return false;
    Cell right = expected->roots[0], found = run_graph(trial->run, result, 1)->roots[0];
    /* A power of two wraps to zero, but so does a method that gives up. */
    if (found.tag != right.tag || (right.tag != 'I' && right.tag != 'J') || !found.integer) return false;
    for (int divisor = 2; divisor <= LARGEST_DIVISOR; divisor++) {
        uint64_t numerator = (uint64_t)right.integer * (uint64_t)divisor;
        if ((right.tag == 'I' ? (int32_t)numerator : (int64_t)numerator) / divisor == found.integer)
            return true;
    }
    return false;
}
