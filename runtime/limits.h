/* The limits that programs run under. They are counted, never timed, so a verdict is the same everywhere. */
#ifndef ASSAY_RUNTIME_LIMITS_H
#define ASSAY_RUNTIME_LIMITS_H

enum {
    DEEPEST_CALLS = 50000,
    LARGEST_ALLOCATION = 256 << 20,
    /* What a test may hold at once. Garbage does not count. */
    MOST_HELD_MEGABYTES = 512,
    MOST_OUTPUT = 1 << 20,
    /* How far a suite may raise that. */
    LARGEST_OUTPUT_LIMIT = 32 << 20,
    /* Copying and allocating cost one step for this many bytes. */
    BYTES_PER_STEP = 64,
    /* Up to this size, a call in a series of ever larger inputs is held to all that a test is. */
    LARGEST_SMALL_SIZE = 8,
    /* A loop can be proved endless if so many variables, or fewer, decide its course. */
    LARGEST_STATE = 16,
    MOST_PROVIDED_FILES = 4000,
    /* The JVM's limit. */
    MOST_PARAMETERS = 255
};

/* What a test that was stopped gets when it is run again, and how far it may then go on if it makes headway.
 */
#define SECOND_CHANCE_STEPS 100000000L
#define LONGEST_SECOND_CHANCE 1000000000L

/* Backstops, far above what the counted limits let an honest program use. */
#define STACK_SIZE (900L << 20)
#define LARGEST_HEAP (4L << 30)
#define LARGEST_RECORD (1L << 30)

/* In place of the number of one of a JUnit method's parameter sets: run them all, or only give their names.
 * Engine.java has the same numbers. */
enum { JUNIT_ALL_SETS = -1, JUNIT_LIST_SETS = -2 };

#endif
