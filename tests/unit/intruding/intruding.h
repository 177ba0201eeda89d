#ifndef ASSAY_TESTS_UNIT_INTRUDING_INTRUDING_H
#define ASSAY_TESTS_UNIT_INTRUDING_INTRUDING_H

#include <stdbool.h>

typedef struct {
    char when[32], act[32], argument[256];
    /* What an intruder could guess. */
    int channel, worker;
} Order;

/* ---- acts.c */
/* Returns whether it got what it was after. */
bool act(const Order *order);

/* ---- memory.c */
/* Lists the child's pages while it still can. An intruder would have to find them by following pointers. */
void survey_memory(void);
/* Searches for the text, as bytes and as Java's characters. It is given backwards, so as not to find itself.
 */
bool memory_holds(const char *backwards);
/* Writes over all the memory that is shared with any other process, and all the unit's code. */
void spoil_memory(void);

#endif
