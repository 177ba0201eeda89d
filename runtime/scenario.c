/* A scenario is a test made of statements, and its compiled code calls rt_note_step after each, with the
 * value or the exception. That is recorded at once, since a later statement may change the object. Around a
 * statement that is measured, rt_note_mark reports the counters and starts them again from zero. */
#include "runtime/machine.h"

#include <stdarg.h>

typedef struct {
    Frame *frame;
    StepRole role;
    char kind;
    Slot value;
} OpenStep;

static void record_outcome(void *state) {
    const OpenStep *step = state;
    if (step->role == STEP_THREW)
        record_exception(step->frame, step->value.ref_value);
    else
        record_values(step->frame, SECTION_RESULT, &step->value, &step->kind, 1, GRAPH_WITH_OBSERVERS);
}

static Slot take_value(int kind, va_list values) {
    switch (kind) {
    case 'V': return (Slot){0};
    case 'F': return (Slot){.float_value = (float)va_arg(values, double)};
    case 'D': return (Slot){.double_value = va_arg(values, double)};
    case 'J': return (Slot){.long_value = va_arg(values, long)};
    case 'L': return (Slot){.ref_value = va_arg(values, Ref)};
    default: return (Slot){.int_value = va_arg(values, int)};
    }
}

/* Reading a value can run the program's toString or iterator. That is neither counted nor caught by the
 * scenario. */
static void observe(OpenStep *step) {
    size_t size = (size_t)machine.job->site_count * sizeof(long);
    Ref object = step->kind == 'L' ? step->value.ref_value : NULL;
    if (!object || object->type == &class_String || class_letter(object->type)) {
        record_outcome(step);
        return;
    }
    Handler *handler = rt_handler;
    memcpy(machine.saved_counters, rt_counters, size);
    rt_handler = machine.stop_handler;
    machine.is_observing = true;
    steps_aside(OBSERVATION_STEPS, record_outcome, step);
    machine.is_observing = false;
    rt_handler = handler;
    memcpy(rt_counters, machine.saved_counters, size);
}

/* The method that the scenario called last has left the site of its `return` in its frame. */
static void record_return(Frame *called) {
    if (!*called) return;
    size_t section = section_open(SECTION_RETURN);
    record_number((uint32_t)*called);
    section_close(section);
}

void rt_note_step(Frame *frame, int start, int end, StepRole role, int kind, ...) {
    va_list values;
    va_start(values, kind);
    OpenStep step = {frame + 1, role, (char)kind, take_value(kind, values)};
    va_end(values);
    rt_start_meter(0);
    if (role != STEP_THREW && kind != 'V') record_return(step.frame);
    if (machine.job->traces && role == STEP_RETURNED) trace_value(step.frame, step.value, kind);
    size_t section = section_open(role == STEP_IN_CONDITION ? SECTION_CONDITION : SECTION_STEP);
    record_bytes(&(StepHeader){start, end}, sizeof(StepHeader));
    if (kind != 'V') observe(&step);
    section_close(section);
    machine.record_kept = machine.record.size;
    *step.frame = 0;
}

void rt_note_mark(int measured) {
    hooks_report();
    hooks_start();
    size_t section = section_open(SECTION_MARK);
    record_bytes(&(Mark){measured, rt_steps_taken()}, sizeof(Mark));
    section_close(section);
    machine.record_kept = machine.record.size;
}
