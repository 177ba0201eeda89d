/* Where libtcc keeps its work and puts its code. */
#ifndef ASSAY_HARNESS_WORKER_RUN_COMPILER_MEMORY_H
#define ASSAY_HARNESS_WORKER_RUN_COMPILER_MEMORY_H

#include "grammar/support/arena.h"

#include <libtcc.h>

/* Keeps libtcc's variables out of children. */
void compiler_memory_start(void);
/* Call it with an arena before each unit, and with NULL when its code is no longer needed. */
void compiler_memory_use(Arena *arena);
bool compiler_relocate(TCCState *state);

#endif
