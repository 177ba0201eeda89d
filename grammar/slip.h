/* What is known of the place where the parser got stuck. */
#ifndef ASSAY_GRAMMAR_SLIP_H
#define ASSAY_GRAMMAR_SLIP_H

#include "grammar/parser_state.h"

typedef struct {
    Parser *parser;
    const Token *found, *previous;
    const char *const *expected;
    int expected_count;
} Stuck;

bool stuck_expects(const Stuck *stuck, const char *spelling);
/* Reports the mistake if it is one of the well-known ones. */
bool slip_report(const Stuck *stuck);

#endif
