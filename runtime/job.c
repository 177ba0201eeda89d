/* A child runs its job's tests here, one after another. Each starts with cleared statics and an empty young
 * heap, and goes through phases with their own step limits: building the arguments, setting up the class, the
 * call, and observing what it left. An exception or a limit ends only the stage that it happens in, so the
 * outcome can still be written to the record. A test that needs the collector or the second tier ends
 * the job early, and the trailer says where a new child should go on. */
#include "runtime/machine.h"

/* Beyond its own limit, an input of a series may take this many times the steps of the first: a fixed cost,
 * such as filling a table, says nothing about growth. */
enum { FLUSH_SIZE = 32 << 10, FIXED_COST_FACTOR = 4 };

enum { MOST_INHERITED_BYTES = 256 << 20, SHOWN_OUTPUT = 1 << 10 };

Machine machine;
int rt_latest_return[2];
void *const *rt_links;

static void enter_phase(Phase phase, long step_limit) {
    machine.end.phase = phase;
    machine.is_observing = phase == PHASE_OBSERVING;
    rt_last_frame = machine.frames + machine.test->depth_limit - 1;
    steps_start(step_limit);
}

static long observation_steps(void) {
    return machine.test->step_limit > OBSERVATION_STEPS ? machine.test->step_limit : OBSERVATION_STEPS;
}

static bool keep_values(SectionKind kind, const Slot *values, const char *kinds, int count, int options) {
    bool is_plain = record_values(machine.frames, kind, values, kinds, count, options);
    machine.record_kept = machine.record.size;
    return is_plain;
}

/* Returns them as the builder boxed them, if it did. */
static Ref build_arguments(const Test *test, Slot *arguments, const char *kinds) {
    if (test->arguments) decode_arguments(machine.frames, test->arguments, arguments, kinds);
    Ref boxed = test->build ? test->build(machine.frames, test->size) : NULL;
    for (int index = 0; boxed && kinds[index]; index++)
        arguments[index] =
            kinds[index] == 'L' ? (Slot){.ref_value = boxed->refs[index]} : unbox(boxed->refs[index]);
    if (!boxed && !test->arguments && *kinds)
        arguments[0].ref_value = rt_new_array(machine.frames, 0, &class_String, 0);
    if (!machine.job->reports_arguments) return boxed;
    machine.is_observing = true;
    int options = GRAPH_WITH_IDENTITIES | GRAPH_WITH_OBSERVERS;
    /* Arguments that were made along with a file must be made again for each submission. */
    if (keep_values(SECTION_ARGUMENTS, arguments, kinds, (int)strlen(kinds), options) &&
        !machine.has_used_files)
        section_close(section_open(SECTION_ARGUMENTS_ARE_PLAIN));
    machine.record_kept = machine.record.size;
    return boxed;
}

static void invoke_traced(const Entry *entry, Ref boxed) {
    trace_arguments(boxed, entry->kinds + 1);
    entry->invoke(machine.frames, machine.slots, entry->code);
    trace_value(machine.frames, machine.slots[0], entry->kinds[0]);
}

/* Returns the arguments as the builder boxed them, if it did. What a builder prints is dropped. */
static Ref make_arguments(const Test *test) {
    const Entry *entry = test->entry;
    size_t printed = machine.surroundings.output_size;
    if (!entry->invoke) return NULL;
    enter_phase(PHASE_BUILDING_ARGUMENTS, observation_steps());
    Ref boxed = build_arguments(test, machine.slots + 1,
                                test->skips_call ? (char[]){entry->kinds[0], 0} : entry->kinds + 1);
    machine.surroundings.output_size = printed;
    return boxed;
}

/* What the class's initialisation prints is part of a whole program's output, but not of a method's. */
static void set_up(const Test *test) {
    const Entry *entry = test->entry;
    enter_phase(PHASE_PREPARING, test->size ? observation_steps() : test->step_limit);
    if (entry->counts_set_up) hooks_start();
    machine.slots[0].ref_value = entry->prepare ? entry->prepare(machine.frames) : NULL;
    machine.end.set_up_steps = rt_steps_taken();
    if (entry->counts_set_up) hooks_report_set_up();
    if (!entry->is_main) machine.surroundings.output_size = machine.surroundings.read_count = 0;
}

static void call_method(void) {
    const Test *test = machine.test;
    const Entry *entry = test->entry;
    enter_phase(PHASE_BUILDING_ARGUMENTS, observation_steps());
    if (test->file_count) files_give(test);
    /* Making the arguments may initialise the class, and then that work would go uncounted. */
    bool sets_up_first = entry->counts_set_up && !test->skips_call;
    if (sets_up_first) set_up(test);
    Ref boxed = make_arguments(test);
    if (test->skips_call) return;
    if (!sets_up_first) set_up(test);
    rounding_start();
    machine.frames[1] = 0;
    hooks_start();
    enter_phase(PHASE_CALLING,
                test->step_limit +
                    (test->size && !test->starts_series ? FIXED_COST_FACTOR * machine.first_steps : 0));
    rt_note_state(machine.frames, 0);
    if (!entry->invoke) machine.record_limit = machine.record.size + test->value_limit;
    if (entry->invoke && machine.job->traces)
        invoke_traced(entry, boxed);
    else if (entry->invoke)
        entry->invoke(machine.frames, machine.slots, entry->code);
    else
        ((void (*)(Frame *, int))(void (*)(void))test->build)(machine.frames, 0);
    if (entry->kinds[0] != 'V') machine.end.site = machine.frames[0];
    machine.record_limit = LARGEST_RECORD;
}

static void record_side_effects(void) {
    const Test *test = machine.test;
    const char *kinds = test->entry->kinds + 1;
    size_t graph = machine.record.size + sizeof(SectionHeader);
    keep_values(SECTION_AFTER, machine.slots + 1, kinds, (int)strlen(kinds), GRAPH_WITH_OBSERVERS);
    /* A graph starts with its size, so the first comparison guards the second. */
    const char *after = machine.record.bytes + graph;
    if (!test->arguments || memcmp(after, test->arguments, sizeof(GraphHeader)) != 0 ||
        memcmp(after, test->arguments, machine.record.size - graph) != 0)
        return;
    machine.record_kept = machine.record.size = graph;
    section_close(graph);
}

static void observe_values(void) {
    const Entry *entry = machine.test->entry;
    enter_phase(PHASE_OBSERVING, observation_steps());
    if (machine.end.ending == ENDING_RETURNED && entry->kinds[0] != 'V')
        keep_values(SECTION_RESULT, machine.slots, entry->kinds, 1, GRAPH_WITH_OBSERVERS);
    if (entry->reports_side_effects) record_side_effects();
    if (machine.has_used_files) files_report();
}

static void observe_traced_arguments(void) {
    machine.is_observing = false;
    trace_side_effects(machine.frames, machine.slots + 1, machine.test->entry->kinds + 1);
}

static void observe_exception(void) {
    enter_phase(PHASE_OBSERVING, OBSERVER_STEPS);
    record_exception(machine.frames, machine.exception);
}

static void observe_counts(void) {
    hooks_report();
    streams_flush();
    files_report_missing();
    size_t size = machine.surroundings.output_size;
    /* A thousand tests that print too much would fill the record, and the start shows what went on. */
    if (machine.end.ending >= ENDING_OUT_OF_STEPS && size > SHOWN_OUTPUT) size = SHOWN_OUTPUT;
    if (!size) return;
    size_t section = section_open(SECTION_OUTPUT);
    record_bytes(machine.output, size);
    section_close(section);
    streams_report_reads();
}

/* Runs one stage of a test. If it is cut short, what it had half written to the record is dropped. */
static bool attempt(void (*stage)(void)) {
    Handler base;
    rt_handler = machine.stop_handler = &base;
    machine.record_kept = machine.record.size;
    bool is_cut_short = rt_setjmp(base.jump);
    if (!is_cut_short) stage();
    rt_handler = machine.stop_handler = NULL;
    if (!is_cut_short) return true;
    machine.record.size = machine.record_kept;
    machine.record_limit = LARGEST_RECORD;
    if (rt_exception) {
        machine.end.ending = ENDING_THREW;
        machine.exception = rt_exception;
    }
    return false;
}

static void reset_state(const Test *test) {
    memset(rt_statics, 0, (size_t)machine.job->static_count * sizeof(Slot));
    memset(library_statics_start, 0, (size_t)(library_statics_end - library_statics_start));
    heap_reset();
    hooks_start();
    if (machine.job->traces) trace_start();
    machine.test = test;
    heap_set_limit();
    machine.end = (TestEnd){.test = test->number};
    machine.surroundings = (Surroundings){0};
    machine.record_limit = LARGEST_RECORD;
    machine.exception = machine.unsupported = NULL;
    machine.has_used_table_order = machine.has_used_salted_order = false;
    files_start();
    files_forget_data();
}

static void record_uses_of_chance(void) {
    const Surroundings *used = &machine.surroundings;
    if (used->seeds_given || used->clock_readings) section_close(section_open(SECTION_USED_CHANCE));
    if (used->hashes_given) section_close(section_open(SECTION_USED_IDENTITY));
    if (machine.has_used_table_order) section_close(section_open(SECTION_USED_TABLE_ORDER));
    if (machine.has_used_salted_order) section_close(section_open(SECTION_USED_SALTED_ORDER));
}

/* A JUnit test has its one run, whatever chance it rests on. */
static void record_end(TestEnd end) {
    if (machine.unsupported) {
        size_t section = section_open(SECTION_UNSUPPORTED);
        record_chars(machine.unsupported);
        section_close(section);
        end.ending = machine.is_broken ? ENDING_BROKEN : ENDING_UNSUPPORTED;
    }
    if (end.counter && end.ending == ENDING_OUT_OF_STEPS) report_counter(&end);
    if (!machine.test->is_junit) record_uses_of_chance();
    files_report_data();
    end.is_replay = machine.is_replaying;
    end.outgrew_young_heap = rt_allocator.allocated > YOUNG_HEAP_SIZE;
    end.has_used_input = machine.has_used_files || machine.surroundings.read_count;
    size_t section = section_open(SECTION_END);
    record_bytes(&end, sizeof end);
    section_close(section);
    machine.end = end;
}

static bool can_go_on(void) { return !must_start_again(); }

static bool has_series_ended(const Test *test) {
    Ending last = machine.end.ending;
    if (test->starts_series) return false;
    return test->size ? last != ENDING_RETURNED : test->is_generated && last > ENDING_EXITED;
}

static void run_test(const Test *test) {
    Slot slots[strlen(test->entry->kinds) + 1];
    bool is_skipped = has_series_ended(test);
    reset_state(test);
    if (is_skipped) {
        record_end((TestEnd){.test = test->number, .ending = ENDING_SKIPPED});
        return;
    }
    machine.slots = slots;
    attempt(call_method);
    machine.end.steps = rt_steps_taken();
    machine.end.digit_steps = rt_digit_steps;
    machine.end.has_rounded = has_rounded();
    TestEnd end = machine.end;
    Ref exception = machine.exception;
    bool has_values = end.phase == PHASE_CALLING && end.ending <= ENDING_EXITED;
    if (test->starts_series) machine.first_steps = end.steps;
    if (can_go_on() && !(attempt(observe_counts) && (!has_values || attempt(observe_values)))) {
        end = machine.end;
        exception = machine.exception;
    }
    machine.exception = exception;
    if (can_go_on() && end.ending == ENDING_THREW) attempt(observe_exception);
    if (machine.job->traces && has_values && test->entry->reports_side_effects)
        attempt(observe_traced_arguments);
    if (machine.job->traces) attempt(trace_report);
    record_end(end);
    machine.slots = NULL;
}

/* ---- JUnit tests */

static void close_junit_groups(void) {
    enter_phase(PHASE_PREPARING, machine.test->later_step_limit);
    junit_close_groups();
}

static void call_junit_test(void) {
    const Test *test = machine.test;
    machine.end = (TestEnd){.test = test->number};
    machine.exception = machine.unsupported = NULL;
    if (test->entry->has_counts) hooks_start();
    files_start();
    enter_phase(PHASE_CALLING, test->step_limit);
    steps_plan_review(test->later_step_limit);
    junit_run();
}

static void observe_junit_failure(void) {
    enter_phase(PHASE_OBSERVING, OBSERVER_STEPS);
    files_report_missing();
    junit_report();
    record_exception(machine.frames, machine.exception);
}

static void recover_from_stop(void) {
    enter_phase(PHASE_PREPARING, machine.test->later_step_limit);
    junit_recover();
}

/* A test that was stopped is still tidied up after, as one that JUnit gives up on is. Nothing that goes wrong
 * there, or in closing the classes before it, is its own fault. */
static void run_junit_test(const Test *test, bool is_first) {
    if (is_first) reset_state(test);
    machine.test = test;
    heap_set_limit();
    bool is_closed = is_first || attempt(close_junit_groups);
    if (!can_go_on()) return;
    /* How far it got before it was stopped would be a clock. */
    if (!is_closed && machine.job->hides_workings && machine.end.ending == ENDING_OUT_OF_STEPS) {
        record_end((TestEnd){.test = test->number, .ending = ENDING_OUT_OF_STEPS});
        return;
    }
    attempt(call_junit_test);
    TestEnd end = machine.end;
    Ref unsupported = machine.unsupported;
    bool is_broken = machine.is_broken;
    end.steps = rt_steps_taken();
    if (!machine.job->hides_workings)
        machine.surroundings.nanoseconds_slept += end.steps * NANOSECONDS_A_STEP;
    runaways_end_test(end.ending == ENDING_OUT_OF_STEPS || end.ending == ENDING_HOLDS_TOO_MUCH);
    if (end.ending == ENDING_OUT_OF_STEPS && steps_are_timed())
        section_close(section_open(SECTION_TIME_LIMIT));
    if (can_go_on() && test->entry->has_counts) attempt(hooks_report);
    if (can_go_on() && end.ending == ENDING_THREW) attempt(observe_junit_failure);
    if (can_go_on() && (unsupported || end.ending > ENDING_THREW)) attempt(recover_from_stop);
    machine.unsupported = unsupported;
    machine.is_broken = is_broken;
    record_end(end);
}

static bool has_test_failed(void) {
    Ending ending = machine.end.ending;
    if (ending == ENDING_THREW && machine.exception)
        for (const Class *type = machine.exception->type; type; type = type->super)
            if (is_skip_class(type->name)) return false;
    return ending != ENDING_RETURNED && ending != ENDING_UNSUPPORTED && ending != ENDING_BROKEN;
}

/* Whether the test that has just ended has more to show than that it passed. The reference's own run is to
 * tell how each test goes without the hidden ones. */
static bool has_details(const Test *test) {
    return machine.end.ending != ENDING_RETURNED || test->entry->has_counts || machine.job->reports_arguments;
}

/* A submission can keep what a hidden test gave it, and bring that out in a later test. So what students see
 * of the other tests comes from a second run of those alone. */
static void replay_shown_tests(const Test *first, const Test *end) {
    bool is_first = true;
    machine.is_replaying = true;
    runaways_forget();
    for (const Test *test = first; test != end && can_go_on(); test++) {
        if (test->is_hidden) continue;
        run_junit_test(test, is_first);
        is_first = false;
    }
    machine.is_replaying = false;
}

/* They share their state, so if one needs the collector, all are run again. Returns the place after them. */
static int run_junit_tests(const Job *job, int first) {
    int next = first, replay_end = first;
    bool follows_hidden = false;
    for (; next < job->test_count && job->tests[next].is_junit && can_go_on(); next++) {
        const Test *test = &job->tests[next];
        run_junit_test(test, next == first);
        if (job->ends_at_first_failure && has_test_failed()) return job->test_count;
        follows_hidden |= test->is_hidden;
        if (follows_hidden && !test->is_hidden && has_details(test)) replay_end = next + 1;
    }
    if (replay_end > first) replay_shown_tests(job->tests + first, job->tests + replay_end);
    return next;
}

/* ---- The job */

static bool flush_record(void) {
    bool is_written = write_all(machine.job->channel, machine.record.bytes, machine.record.size);
    machine.record.size = 0;
    return is_written;
}

/* One stale word on the stack can keep all of a linked structure alive, so a test that made much leaves the
 * next to a new child. The sizes of a series stay together. */
static bool needs_new_child(const Job *job, int next) {
    return rt_allocator.allocated >= MOST_INHERITED_BYTES && next < job->test_count &&
           (!job->tests[next].size || job->tests[next].starts_series);
}

bool rt_run_job(void) {
    const Job *job = machine.job;
    int next = job->first_test;
    machine.first_steps = job->first_steps;
    for (; next < job->test_count && !needs_new_child(job, next); next++) {
        size_t start = machine.record.size;
        int last = job->tests[next].is_junit ? run_junit_tests(job, next) - 1 : next;
        if (!job->tests[next].is_junit) run_test(&job->tests[next]);
        if (must_start_again()) {
            machine.record.size = start;
            break;
        }
        next = last;
        if (machine.record.size > FLUSH_SIZE && !flush_record()) return false;
        if (job->ends_at_first_stop &&
            (machine.end.ending == ENDING_OUT_OF_STEPS || machine.end.ending == ENDING_ENDLESS))
            next = job->test_count - 1;
    }
    machine.record_limit = LARGEST_RECORD;
    bool is_hot =
        machine.is_hot || job->sampling.is_rehearsal || (machine.needs_collector && sampling_is_nearly_hot());
    Trailer trailer = {next,
                       machine.met_null,
                       machine.first_steps,
                       machine.needs_collector,
                       is_hot,
                       (int16_t)(is_hot ? sampling_report() : 0)};
    record_bytes(&trailer, sizeof trailer);
    return flush_record();
}
