/* What a child reports: a run of sections, each a SectionHeader and its bytes, and then a Trailer. Numbers
 * are in the machine's own order and are not aligned. A text is a 32-bit size and that many bytes. */
#ifndef ASSAY_RUNTIME_RECORD_H
#define ASSAY_RUNTIME_RECORD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef enum {
    /* A graph of the arguments before the call, then a byte for each node: whether it is an interned string.
     */
    SECTION_ARGUMENTS,
    /* Present if those arguments can be rebuilt from that alone. */
    SECTION_ARGUMENTS_ARE_PLAIN,
    /* A site (32 bits) and a graph of the tracked argument, each time that it has changed. */
    SECTION_STATE,
    SECTION_STATES_OVERFLOWED,
    /* A Waypoint each time that the followed method passes a counted site, up to LONGEST_PATH of them. */
    SECTION_PATH,
    /* A SiteCount for each site that was counted. */
    SECTION_COUNTS,
    /* An ArrayCount, then the name of the component type as a text. */
    SECTION_ARRAYS,
    /* A SECTION_COUNTS and any SECTION_ARRAYS for the set-up of the tested class, which bans and upper bounds
     * cover. */
    SECTION_SET_UP,
    SECTION_OUTPUT,
    /* The size (32 bits) that the output had at each read of standard input, each size once. */
    SECTION_READS,
    /* A file that is not as the test gave it: a FileChange (32 bits), its name as a text, and its contents.
     */
    SECTION_FILE,
    /* The name, as a text, of a file that the program looked for in vain. */
    SECTION_MISSING_FILE,
    /* A byte of DataUse for each of the course's data files, up to the last that has been used. For a JUnit
     * test that includes the tests before it. */
    SECTION_DATA_USED,
    SECTION_RESULT,
    /* A graph of the arguments after the call; empty if it is the one that they were built from. */
    SECTION_AFTER,
    /* One for the exception and one for each cause: a count and the names of its class and superclasses,
     * whether it has a message, the message, the number of calls left out, and the sites of the rest,
     * innermost first. */
    SECTION_EXCEPTION,
    SECTION_UNSUPPORTED,
    /* Present if the test used an unseeded generator or the clock; an identity hash code; if it went
     * through a hash table with several entries; and if that was one of `Set.of` or `Map.of`. */
    SECTION_USED_CHANCE,
    SECTION_USED_IDENTITY,
    SECTION_USED_TABLE_ORDER,
    SECTION_USED_SALTED_ORDER,
    /* See trace_abi.h. */
    SECTION_TRACE,
    /* A StepHeader, then a SECTION_RESULT, SECTION_EXCEPTIONs or nothing: what one statement of a scenario
       did. */
    SECTION_STEP,
    /* The same for a call inside one of a scenario's conditions. It only explains a path that differs. */
    SECTION_CONDITION,
    /* Before either: the site (32 bits) of the `return` that gave the value. */
    SECTION_RETURN,
    /* A Mark. The counts before it are reported and start again from zero. */
    SECTION_MARK,
    /* For a JUnit test that failed: texts for what was expected, what was found and the author's remark, each
     * empty if there is none. Then two sites (32 bits each): the latest `return` that gave a value, and the
     * call that it went back to. */
    SECTION_ASSERTION,
    /* Present if the test was stopped by a time limit of its own. */
    SECTION_TIME_LIMIT,
    /* The name, as a text, of the variable that moves away from the bound of the loop that was stopped. */
    SECTION_COUNTER,
    /* The name, as a text, of one parameter set. */
    SECTION_SET_NAME,
    /* A TestEnd. It closes the sections of one test. */
    SECTION_END,
    SECTION_KIND_COUNT
} SectionKind;

typedef enum {
    /* By any code, such as a test to which the submission has given a path. */
    DATA_READ = 1,
    /* Its own code has looked the file up, or listed it. */
    DATA_FOUND_BY_SUBMISSION = 2,
    /* Having found it. To read a stream that a test has opened does not count. */
    DATA_READ_BY_SUBMISSION = 4,
    ALL_DATA_USES = 7
} DataUse;

typedef struct {
    uint32_t kind, size;
} SectionHeader;

typedef enum {
    ENDING_RETURNED,
    ENDING_THREW,
    ENDING_EXITED,
    ENDING_OUT_OF_STEPS,
    ENDING_ENDLESS,
    ENDING_TOO_MUCH_OUTPUT,
    ENDING_VALUE_TOO_LARGE,
    ENDING_HOLDS_TOO_MUCH,
    ENDING_UNSUPPORTED,
    /* Not run, because a smaller input of its series did not return; or given up, as outside the exercise. */
    ENDING_SKIPPED,
    /* It reached code that does not compile, which a SECTION_UNSUPPORTED names. */
    ENDING_BROKEN,
    ENDING_COUNT
} Ending;

/* A JUnit test that throws one of these is skipped, and has not failed. */
static inline bool is_skip_class(const char *name) {
    return strcmp(name, "org.opentest4j.TestAbortedException") == 0 ||
           strcmp(name, "org.junit.internal.AssumptionViolatedException") == 0 ||
           strcmp(name, "org.junit.AssumptionViolatedException") == 0;
}

/* FileTree.java has the same numbers. */
typedef enum { FILE_CREATED, FILE_REWRITTEN, FILE_DELETED } FileChange;

typedef enum { PHASE_BUILDING_ARGUMENTS, PHASE_PREPARING, PHASE_CALLING, PHASE_OBSERVING } Phase;

/* What a test was doing when it came to a limit of at least SECOND_CHANCE_STEPS. */
typedef enum {
    /* One loop without a bound in sight took all the steps, or a loop counts away from its bound. */
    HEADWAY_NONE,
    /* At any limit: it counts down, and away from its only way out, which no second chance would reach. */
    HEADWAY_BACKWARDS,
    /* A loop without a bound in sight went on, but the loops and calls inside it came to their ends. */
    HEADWAY_UNCERTAIN,
    /* It kept leaving its loops and returning from its calls, or counting towards a loop's bound. */
    HEADWAY_PLAIN
} Headway;

/* A method is trusted if it has finished half of its tests. */
static inline bool earns_longest_chance(Headway headway, bool is_trusted) {
    return headway == HEADWAY_PLAIN || (headway == HEADWAY_UNCERTAIN && is_trusted);
}

typedef struct {
    /* Of the call; of those, the ones that the class library spent on the digits of numbers; and of the
     * set-up. */
    int64_t steps, digit_steps, set_up_steps;
    /* Where rounding is disturbed: the largest magnitude that a sum or difference cancelled. */
    double cancelled;
    /* The site is where the call was stopped, or the `return` that ended it. */
    int32_t test, ending, phase, site, exit_status;
    /* The most that the test was seen to hold. */
    int32_t held_megabytes;
    /* Whether any floating-point operation of the call had to round. */
    int32_t has_rounded;
    /* Whether the call had no use for any of the set-up's steps. */
    int32_t is_set_up_unused;
    /* For a call that ran out of steps: its Headway; and, if it has a SECTION_COUNTER, that variable's
     * number in the loop's sketch, from 1 and negative if it moves down. */
    int32_t headway, counter;
    /* Whether it allocated more than the young heap holds. */
    int32_t outgrew_young_heap;
    /* Whether it read standard input or used a file. */
    int32_t has_used_input;
    /* Whether this is a JUnit test's second run, without the hidden tests. */
    int32_t is_replay, unused;
} TestEnd;

/* Offsets within the scenario's annotation. */
typedef struct {
    int32_t start, end;
} StepHeader;

typedef struct {
    /* The start of the statement that is measured from here to the next mark, or -1. */
    int64_t measured;
    int64_t steps;
} Mark;

typedef struct {
    /* The site counts from the method's entry, which is 1. The depth tells its calls apart. */
    int32_t site, depth;
} Waypoint;

enum { LONGEST_PATH = 1 << 20 };

typedef struct {
    int64_t site, count;
} SiteCount;

typedef struct {
    int64_t count;
    int32_t site, length, element_size, unused;
} ArrayCount;

typedef struct {
    /* The first test that was not run because it needs the collector, the second tier or a new child; or the
     * number of tests. */
    int32_t next_test;
    int32_t met_null;
    /* The steps of the first input of the current series. */
    int64_t first_steps;
    int32_t needs_collector;
    /* If the job is hot, so many Samples stand before this trailer. */
    int16_t is_hot, sample_count;
} Trailer;

/* A graph of values is a GraphHeader, its roots as cells, and its nodes in order.
 *
 * A cell is a tag byte and what follows it: 8 bytes (an integer, or a double) for a JVM descriptor letter,
 * boxed or not; a node's 32-bit index for CELL_NODE; nothing for CELL_NULL. A node is a NodeKind byte, a name
 * as a text, a 32-bit count, and its contents. */
typedef struct {
    uint32_t size, root_count, node_count;
} GraphHeader;

enum { CELL_NULL = '0', CELL_NODE = 'L' };

/* The observer whose answer is the elements of an Iterable. */
#define ITERATION_OBSERVER "iterator"

/* ValueObserver.java has the same numbers. */
typedef enum {
    /* UTF-16 units. */
    NODE_STRING,
    /* Named by the descriptor letter; the elements as they lie in memory. */
    NODE_PRIMITIVE_ARRAY,
    /* Named by the component type; cells. */
    NODE_ARRAY,
    /* Cells: in order for a list, in any order for a set and for any other collection, and in pairs for a
       map. */
    NODE_LIST,
    NODE_SET,
    NODE_BAG,
    NODE_MAP,
    /* Named by the class; one cell, the constant's name or the JDK object's text. */
    NODE_ENUM,
    NODE_TEXT,
    /* An Optional or an entry of a map: cells. */
    NODE_HOLDER,
    /* Something that has no value to compare, such as a lambda or a stream. */
    NODE_OPAQUE,
    /* Named by the class. For each field: a byte that is 1 if it is private, its name and a cell. Then a cell
     * with its own toString or null, and a byte that is 1 for an iterator. Then a 32-bit count, and a name
     * and a cell for each observer that answered. */
    NODE_OBJECT,
    NODE_KIND_COUNT
} NodeKind;

#endif
