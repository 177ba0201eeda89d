/* Whether a call can leave something behind that a duel does not compare. */
#ifndef ASSAY_HARNESS_WORKER_INPUTS_STATE_H
#define ASSAY_HARNESS_WORKER_INPUTS_STATE_H

#include "translate/ir/ir.h"

/* For a program that has been translated. `tested` is NULL for a class. It may say yes where no call does. */
bool may_keep_state(const Translation *translation, const Method *tested);

#endif
