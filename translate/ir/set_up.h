/* Which of the work that sets up a tested class is of no use to the tested call. */
#ifndef ASSAY_TRANSLATE_IR_SET_UP_H
#define ASSAY_TRANSLATE_IR_SET_UP_H

#include "translate/ir/ir.h"

/* Returns a flag for each site that the translation has so far, or NULL if all of the set-up counts. The flag
 * of site 0 stands for the set-up's steps. `tested` is NULL for a scenario, and `constructor` is the one that
 * makes the call's receiver, if it has one. */
const bool *find_unused_set_up(Translation *translation, ClassSymbol *owner, Method *tested,
                               Method *constructor);

#endif
