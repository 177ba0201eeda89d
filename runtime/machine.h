/* The state of the running test, and what the runtime's parts share. A child runs one test at a time on one
 * thread, and generated code reaches the runtime through plain symbols, so this state is global. */
#ifndef ASSAY_RUNTIME_MACHINE_H
#define ASSAY_RUNTIME_MACHINE_H

#include "runtime/allocation.h"
#include "runtime/native.h"
#include "runtime/runtime.h"

#include <string.h>

typedef struct {
    char *bytes;
    size_t size;
} Region;

/* All that a program can change outside its heap and statics. */
typedef struct {
    size_t output_size, input_offset, read_count;
    long tape_position, hashes_given, seeds_given, clock_readings, nanoseconds_slept;
} Surroundings;

typedef struct {
    const Job *job;
    const Test *test;
    Slot *slots;
    TestEnd end;
    Handler *stop_handler;
    Surroundings surroundings;
    /* While the runtime itself runs Java code to look at values, hooks and output are off. */
    bool is_observing;
    /* Whether JUnit tests are being run a second time, without the hidden ones. */
    bool is_replaying;
    bool met_null, needs_collector, has_used_files, has_changed_files;
    /* Whether the test is given up for the second tier, and whether real streams have ruled that out. */
    bool is_hot, has_used_streams;
    bool has_used_table_order, has_used_salted_order;
    Frame *frames;
    /* `snapshot` is for proving loops endless, and `undo` for taking back what an observer did. */
    char *stack_top, *output, *snapshot, *undo;
    /* Where the record moves when it outgrows SMALL_RECORD_SIZE, and the room there and for `states`. */
    char *large_record;
    size_t record_room;
    long *saved_counters;
    Region heap, record, states, path;
    /* How far the heap region may fill: not at all once the collector is on. */
    size_t young_limit;
    /* How far the record may grow, and how much of it is whole. */
    size_t record_limit, record_kept;
    /* What ended the test: an exception, or the characters that name an unsupported feature. */
    Ref exception, unsupported;
    /* Those characters name code that does not compile. */
    bool is_broken;
    /* The name of the first file that could not be opened, and of the first that was only asked about. */
    Ref unopened_file, absent_file;
    long text_allowance, iteration_allowance, observer_allowance, first_steps;
    /* The hash table of hooks.c. It is on the heap, and the collector must see it. */
    struct ArrayKind *array_kinds;
} Machine;

extern Machine machine;

/* Whether this child is to leave the running test to another. */
static inline bool must_start_again(void) { return machine.needs_collector || machine.is_hot; }

/* Steps for what the runtime does around the call, which the test's own limit leaves out. The observers of
 * one value share far fewer: a list whose toString walks the rest of it would cost the square of its length.
 */
enum { OBSERVATION_STEPS = 100000000, OBSERVER_STEPS = 1000000 };

/* How the clock goes. TimeLimit.java has the same rate. */
enum { NANOSECONDS_A_STEP = 10 };

enum {
    YOUNG_HEAP_SIZE = 8 << 20,
    SMALL_RECORD_SIZE = 256 << 10,
    SPARE_FRAMES = 200,
    LARGEST_SNAPSHOT = 256 << 10,
    /* The young heap, and room for all statics. */
    LARGEST_UNDO = YOUNG_HEAP_SIZE + (1 << 20),
    STRING_CHARS_FIELD = 2,
    STRING_HASH_FIELD = 3
};

static inline Ref string_chars(Ref string) { return string->ref_fields[STRING_CHARS_FIELD]; }

/* ---- The class library, translated from Java. */
extern Class class_Boolean, class_Byte, class_Character, class_Short, class_Integer, class_Long, class_Float,
    class_Double, class_Cloneable, class_Serializable, class_Iterable, class_Iterator;
extern const Code class_Object_methods[];
/* The linker marks the ends of the section that holds the class library's statics. */
extern char library_statics_start[] __asm__("__start_library_statics"), library_statics_end[] __asm__(
                                                                            "__stop_library_statics");

/* ---- failure.c */
/* Ends the test, past every `catch` and `finally`. */
__attribute__((noreturn)) void stop_test(Ending ending, int site);
/* Ends the child, so that nothing can make a verdict of a backstop or of a small host. */
__attribute__((noreturn)) void stop_for_lack_of_room(void);
/* The site itself or, inside the class library, that of the innermost call from the program. */
int nearest_site(const Frame *frame, int site);
/* Failures.java has the same numbers. */
typedef enum {
    FAILURE_NULL,
    FAILURE_INDEX,
    FAILURE_DIVISION,
    FAILURE_CAST,
    FAILURE_STORE,
    FAILURE_NEGATIVE_SIZE,
    FAILURE_STACK,
    FAILURE_MEMORY,
    FAILURE_INITIALIZER,
    FAILURE_UNINITIALIZED
} Failure;
/* Throws the exception that Failures.make builds from the numbers and objects. */
__attribute__((noreturn)) void fail(Frame *frame, int site, Failure failure, int number, int other_number,
                                    Ref object, Ref other_object);
/* Calls Java code on the runtime's own account. Returns NULL if that throws or is stopped. */
Ref call_guarded(Frame *frame, Ref (*function)(Frame *, Ref), Ref argument);

/* ---- runaways.c */
/* Whether a JUnit test that has run long, and is now at this site, may go on to its limit. */
bool runaways_admit(int site);
void runaways_end_test(bool was_stopped);
void runaways_forget(void);

/* ---- steps.c */
void steps_start(long limit);
/* Has the test ask `runaways_admit` whether it may go on past this step. */
void steps_plan_review(long step);
bool steps_are_timed(void);
/* Runs `work` without charging it to the test. It may take `limit` steps, and returns how many it took. */
long steps_aside(long limit, void (*work)(void *state), void *state);

/* ---- sampling.c */
/* Returns how many steps of a phase with this limit pass before the first sample. */
long sampling_start(long limit);
/* Returns how many pass before the next. It ends the test if the job turns out to be hot. */
long sampling_take(const Frame *frame, int site);
/* For a test that must start again anyway, which should not do so a second time soon after. */
bool sampling_is_nearly_hot(void);
/* Adds the samples to the record, and returns their number. */
int sampling_report(void);

/* ---- wrong_way.c */
/* For a loop that is being stopped, with the values that rt_watch_loop got. */
void note_wrong_way(int site, const long *state, TestEnd *end);
/* Adds the SECTION_COUNTER of a test that has one. */
void report_counter(const TestEnd *end);

/* ---- snapshot.c: copies of all statics and of the young heap up to `heap_size`. */
size_t snapshot_size(size_t heap_size);
void snapshot_take(char *copy, size_t heap_size);
bool snapshot_matches(const char *copy, size_t heap_size);
void snapshot_restore(const char *copy, size_t heap_size);

/* ---- observers.c */
/* Each returns whether the object gave an answer. Asking leaves the program as it was. */
bool ask_observer(Frame *frame, Ref object, const ObserverInfo *observer, Slot *answer);
bool ask_for_text(Frame *frame, Ref object, Slot *answer);
bool ask_for_elements(Frame *frame, Ref object, Slot *answer);

/* ---- rounding.c */
void rounding_start(void);
bool has_rounded(void);

/* The finaliser of SplitMix64. */
static inline uint64_t scrambled(uint64_t number) {
    number *= 0x9E3779B97F4A7C15ULL;
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL;
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL;
    return number ^ number >> 31;
}

/* ---- memory.c: NULL, or untouched memory in which one fault does the work of 512. */
char *reserve_huge_pages(size_t size);

/* ---- collector.c */
void collector_start(void);
/* Zeroed, or NULL if the heap is full. */
void *collector_allocate(size_t size, bool holds_references);
/* Collects, and returns the bytes of the objects that are left. */
size_t collector_weigh(void);
/* At least that much: it has the gaps between objects too, and the garbage since the collector last ran. */
size_t collector_in_use(void);

/* ---- heap.c */
void heap_reset(void);
/* Says how far the running test may fill the young heap. */
void heap_set_limit(void);
/* Zeroed, and neither charged nor limited. */
void *heap_allocate(size_t size, bool holds_references);
Ref new_string(Frame *frame, const void *chars, int length);
Ref new_string_from_utf8(Frame *frame, const char *text);
static inline size_t element_size(const Class *array) { return (size_t)array->size; }
static inline int model_element_size(const Class *array) {
    return array->flags & CLASS_HOLDS_REFERENCES ? MODEL_REFERENCE_SIZE : array->size;
}

/* ---- classes.c */
/* The descriptor letter of a primitive or of its wrapper, or 0. */
char class_letter(const Class *type);
Class *class_for_letter(char letter, bool is_boxed);
/* For the worker to call, so that its children need not copy the pages that making them writes to. */
void make_usual_array_classes(void);

/* ---- fields.c. A `letter` is a primitive's descriptor letter, or 0 for a reference. */
char primitive_letter(FieldClass declared);
Class *declared_class(FieldClass declared);
/* A primitive takes only its own wrapper. */
bool fits_class(FieldClass declared, Ref value);
/* Returns whether the value fits. */
bool store_checked(char *address, FieldClass declared, Ref value);
Ref box_slot(Frame *frame, Slot value, char letter);

/* ---- literals.c */
Ref find_literal(Ref string);

/* ---- report.c: adds to the record, which may move as it grows. */
char *record_extend(size_t size);
static inline void record_bytes(const void *bytes, size_t size) { memcpy(record_extend(size), bytes, size); }
static inline void record_byte(int byte) { *record_extend(1) = (char)byte; }
static inline void record_number(uint32_t number) { record_bytes(&number, sizeof number); }
void record_text(const char *text);
void record_chars(Ref chars);
/* As `int[]` or `java.lang.String`; a program's class has its simple name. */
void record_class_name(const Class *type);
size_t section_open(SectionKind kind);
void section_close(size_t start);
void record_exception(Frame *frame, Ref exception);
/* A section that holds a graph, within the test's limit on the size of values. Returns as encode_graph does.
 */
bool record_values(Frame *frame, SectionKind kind, const Slot *values, const char *kinds, int count,
                   int options);

/* ---- encode.c and decode.c */
enum { GRAPH_WITH_OBSERVERS = 1, GRAPH_WITH_IDENTITIES = 2 };
/* Returns whether decode_arguments could rebuild these values. */
bool encode_graph(Frame *frame, const Slot *values, const char *kinds, int count, int options);
void decode_arguments(Frame *frame, const char *graph, Slot *values, const char *kinds);
Slot read_stored(const char *address, int kind);
/* Where the wrapper for this descriptor letter keeps its value. */
int box_offset(int kind);
Slot unbox(Ref box);

/* ---- trace/, for a job that traces */
void trace_start(void);
void trace_arguments(Ref boxed, const char *kinds);
/* For a result, or a step of a scenario. */
void trace_value(Frame *frame, Slot value, int kind);
void trace_side_effects(Frame *frame, const Slot *arguments, const char *kinds);
void trace_report(void);

/* ---- hooks.c */
void hooks_start(void);
/* The check at this site has failed, so the counts after it were not reached. */
void hooks_note_failure(int site);
void hooks_report(void);
void hooks_report_set_up(void);

/* ---- junit.c: the stages of a JUnit test, in order. */
void junit_close_groups(void);
void junit_run(void);
void junit_report(void);
void junit_recover(void);

/* ---- files.c */
void files_start(void);
void files_give(const Test *test);
void files_report(void);
void files_report_missing(void);
/* The uses of the course's data files since they were forgotten. */
void files_report_data(void);
void files_forget_data(void);

/* ---- streams.c */
size_t encode_utf8(char *bytes, const uint16_t *chars, int count);
void streams_flush(void);
void streams_report_reads(void);
bool write_all(int descriptor, const char *bytes, size_t size);

#endif
