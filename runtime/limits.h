/* The limits that programs run under. They are counted, never timed, so a verdict is the same everywhere. */
#ifndef ASSAY_RUNTIME_LIMITS_H
#define ASSAY_RUNTIME_LIMITS_H

enum {
    DEEPEST_CALLS = 50000,
    LARGEST_ALLOCATION = 256 << 20,
    /* Objects below this size may add up to so many megabytes, which fit the heap even if all of them are
     * kept. Larger ones are left out, since `text += letter` and its like make gigabytes of them and keep
     * none. */
    SMALL_OBJECT_SIZE = 2 << 10,
    MOST_SMALL_MEGABYTES = 2 << 10,
    MOST_OUTPUT = 1 << 20,
    /* How far a suite may raise that. */
    LARGEST_OUTPUT_LIMIT = 32 << 20,
    /* Copying and allocating cost one step for this many bytes. */
    BYTES_PER_STEP = 64,
    /* The JVM's limit. */
    MOST_PARAMETERS = 255
};

/* Backstops, far above what the counted limits let an honest program use. */
#define STACK_SIZE (900L << 20)
#define LARGEST_HEAP (4L << 30)
#define LARGEST_RECORD (1L << 30)

#endif
