/* The runtime as the worker uses it: describe a job, then run it in a child. */
#ifndef ASSAY_RUNTIME_RUNTIME_H
#define ASSAY_RUNTIME_RUNTIME_H

#include "runtime/abi.h"
#include "runtime/limits.h"
#include "runtime/record.h"
#include "runtime/samples.h"

#include <stdbool.h>
#include <stddef.h>

/* How to call one method. */
typedef struct {
    /* Initialises the class and returns the receiver, if any. May be NULL. */
    Ref (*prepare)(Frame *frame);
    /* Calls `code`. Slot 0 holds the receiver and takes the result; the arguments follow. */
    void (*invoke)(Frame *frame, Slot *slots, Code code);
    Code code;
    /* A descriptor letter for each slot. */
    const char *kinds;
    /* The slot whose states are followed, or 0. */
    int tracked_slot;
    bool reports_side_effects, counts_set_up, has_counts, is_main;
} Entry;

typedef struct {
    const char *name, *contents;
    size_t size;
} InputFile;

typedef struct {
    int number;
    const Entry *entry;
    /* The arguments come from code that returns them in an Object[], or else from a SECTION_ARGUMENTS. With
     * neither, the method is a `main` and gets no words. If the entry has no `invoke`, this code is the test:
     * a scenario. */
    Ref (*build)(Frame *frame, int size);
    const char *arguments;
    /* For one of a series of ever larger inputs, which ends with the first that does not return; otherwise 0.
     */
    int size;
    bool starts_series, skips_call, stops_at_overflow;
    /* Generated inputs are a series too, which ends with the first that is stopped. */
    bool is_generated;
    /* The numbers that a builder reads, as Slots that may not be aligned. */
    const char *tape;
    int tape_length;
    /* In a tracer, what the run is for: see gauge.h. */
    int aim;
    long step_limit;
    /* Whether headway at that limit earns it LONGEST_SECOND_CHANCE, and whether uncertain headway does. */
    bool may_go_on, is_trusted;
    int depth_limit;
    size_t output_limit, value_limit;
    /* The limit on the memory that it holds, or 0 for none. */
    int held_megabytes;
    /* Whether each accepted solution outgrew the young heap. */
    bool expects_collector;
    /* Picks other seeds, clock readings and identity hash codes than the usual ones, which are 0. With a
     * negative one, an early number of the first generator is as low or as high as can be. */
    int chance_seed;
    /* For a submission's other draws: the clock keeps its usual speed, and the seed also orders `Set.of`. */
    bool is_redraw;
    /* Picks another order for going through hash tables than the JDK's, which is 0. */
    int table_order;
    /* The pattern in which floating-point results are disturbed, negated for the other direction; or 0. */
    int rounding;
    /* Whether that leaves out whole numbers and halves. */
    bool spares_round_numbers;
    /* Standard input, which has no name, and the files that the program finds. */
    InputFile input;
    const InputFile *files;
    int file_count;
    /* A JUnit test is the engine's to run: the one with this place in the job's script, and that parameter
     * set. It finds the state that the one before it left. */
    bool is_junit;
    int junit_test, junit_set;
    /* Its step limit where earlier tests have run away, and that of what runs between tests. */
    long later_step_limit;
    bool is_hidden;
} Test;

/* What a running program may ask about a site. */
typedef struct {
    const char *class_name, *method_name, *file_name, *null_message;
    int line;
    bool calls_constructor;
} SiteInfo;

/* Whether a child looks for hot code: see sampling.c. A rehearsal looks at every step of a short run. */
typedef struct {
    bool is_on, is_rehearsal;
    /* What the job's tests are likely to take, or 0 if nothing tells. */
    long expected_steps;
    /* What the second tier has already been told of. */
    const StepSample *hot;
    int hot_count;
} Sampling;

typedef struct {
    const Test *tests;
    /* A child that takes over from another goes on where its Trailer says. */
    int test_count, first_test;
    long first_steps;
    int site_count, static_count;
    /* Ends with NULL. */
    Literal *const *literals;
    /* The table of members.h, or NULL. */
    const struct Listed *members;
    /* Where the JUnit code was compiled apart: its literals, and the entries that come before `members`. */
    Literal *const *test_literals;
    const struct Listed *test_members;
    int test_member_count;
    /* What the suite's own code uses of the program: see sharing.c in the emitter. */
    void *const *links;
    /* What the engine knows of the JUnit classes: see Script.java. */
    const int32_t *script;
    int script_length;
    /* NULL if the program catches nothing, and so can never ask. */
    const SiteInfo *sites;
    /* For each site, the count that shares its addition (see shared_counts.c), or 0. May be NULL. */
    const int *next_counted;
    /* The loops that might be foreseen to run away, and whether one plainly counts away from its bound. */
    const struct Sketch *sketches;
    bool has_suspect_loop;
    /* The course's data files, which every test finds. */
    const InputFile *provided_files;
    int provided_file_count;
    /* If there are any: for each site, whether it is in the submission's own code. */
    const bool *own_sites;
    int channel;
    /* How far the collector's heap may grow, and how much address space is taken for it beforehand. */
    size_t largest_heap, reserved_heap;
    Sampling sampling;
    bool uses_collector, reports_arguments, ends_at_first_stop, traces, stops_at_overflow;
    /* For a student's own JUnit tests, which must see only what the code under test does: no clock that runs
     * with the steps, no time limit and no stack. They may be told to end with the first that fails. */
    bool hides_workings, ends_at_first_failure;
    /* For `assay run`: the standard streams are real ones, and output has no limit. */
    bool has_streams, flushes_lines;
} Job;

/* Reserves the address space that children use, with sizes up to STACK_SIZE and LARGEST_RECORD. Call it once,
 * before the first fork. Returns the top of the stack on which rt_run_job must be called, or NULL. */
void *rt_reserve(size_t stack_size, size_t record_size);
/* In the child, before it is confined: the collector makes system calls as it starts. */
void rt_start(const Job *job);
/* Runs the tests and writes the record. Returns false if that could not be written. If the heap or the record
 * has no more room, it ends the process with EXIT_BACKSTOP. */
bool rt_run_job(void);
enum { EXIT_BACKSTOP = 102 };

#endif
