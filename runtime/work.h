/* The kinds of work that the class library does on a program's data. Each has a counter in a meter.
 *
 * A pass is one iteration of a loop, or one element of a copy. So that it costs a single addition, the first
 * four kinds are made of two bits: whether the pass reads an array, and whether it writes one. */
#ifndef ASSAY_RUNTIME_WORK_H
#define ASSAY_RUNTIME_WORK_H

typedef enum { WORK_PASS, WORK_READING, WORK_WRITING, WORK_COPYING, WORK_BYTES, WORK_KIND_COUNT } Work;

/* The `outcome` of a meter's site, if its call only turns a string into an array or a builder. */
enum { WORK_CONVERTS_TEXT = 1 };

/* A class's set-up ends by adding this to the counter of each site whose work the tested call has no use for,
 * and to that of site 0 if that goes for all of it. See translate/ir/set_up.c. */
#define UNUSED_MARK (1L << 60)

/* The size model of docs/tsl.md. */
enum { MODEL_ARRAY_HEADER = 16, MODEL_ALIGNMENT = 8, MODEL_REFERENCE_SIZE = 4, MODEL_NODE_SIZE = 32 };

static inline long model_array_size(long length, long element_size) {
    return (MODEL_ARRAY_HEADER + length * element_size + MODEL_ALIGNMENT - 1) / MODEL_ALIGNMENT *
           MODEL_ALIGNMENT;
}

#endif
