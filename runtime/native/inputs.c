/* A generated input is a tape of numbers, and the Java that builds the arguments reads it through these
 * native methods of Inputs. Each takes the next number, or 0 past the end. In a traced run, each number also
 * gets a term that stands for its place on the tape, and that is where all of a trace's terms start. */
#include "runtime/trace/trace.h"

Ref java_Machine_intern(Frame *frame, Ref text);

/* The upper half of a string's length on the tape. */
static bool is_copy;

static Slot next(int kind) {
    Slot value = {0};
    int position = (int)machine.surroundings.tape_position++;
    if (position >= machine.test->tape_length) return value;
    memcpy(&value, machine.test->tape + (size_t)position * sizeof value, sizeof value);
    if (machine.job->traces) rt_trace_pass(RESULT_SLOT, new_input(kind, position));
    return value;
}

int native_Inputs_nextInt(Frame *frame) {
    (void)frame;
    return next('I').int_value;
}

long native_Inputs_nextLong(Frame *frame) {
    (void)frame;
    return next('J').long_value;
}

float native_Inputs_nextFloat(Frame *frame) {
    (void)frame;
    return (float)next('F').double_value;
}

double native_Inputs_nextDouble(Frame *frame) {
    (void)frame;
    return next('D').double_value;
}

int native_Inputs_upperHalfOfNext(Frame *frame) {
    (void)frame;
    int64_t value = 0;
    size_t position = machine.surroundings.tape_position;
    if (position < (size_t)machine.test->tape_length)
        memcpy(&value, machine.test->tape + position * sizeof value, sizeof value);
    return (int)(value >> 32);
}

/* The length's term waits while the elements are made, so that filling the array does not pin it. */
int native_Inputs_nextLength(Frame *frame, Ref holder) {
    if (!holder) rt_fail_null(frame, 0);
    Slot length = next('I');
    is_copy = length.long_value >> 32;
    if (machine.job->traces) rt_trace_store(holder, LENGTH_OFFSET, rt_trace_take(RESULT_SLOT));
    return length.int_value;
}

/* Making one more object could do anything, so a trace is exact only for arrays of numbers. */
void native_Inputs_finish(Frame *frame, Ref array, Ref holder) {
    if (!array) rt_fail_null(frame, 0);
    if (!machine.job->traces) return;
    rt_trace_made(array, 0, rt_trace_load(holder, LENGTH_OFFSET));
    if (array->type->flags & CLASS_HOLDS_REFERENCES) loosen();
}

/* Written as a literal, the argument would be interned. A trace leaves that out, since it would pin the text.
 */
Ref native_Inputs_string(Frame *frame, Ref chars) {
    if (!chars) rt_fail_null(frame, 0);
    Ref string = rt_new(frame, 0, &class_String);
    string->ref_fields[STRING_CHARS_FIELD] = chars;
    return machine.job->traces || is_copy ? string : java_Machine_intern(frame + 1, string);
}

void native_Inputs_rewind(Frame *frame, int is_wanted) {
    (void)frame;
    if (!is_wanted) stop_test(ENDING_SKIPPED, 0);
    machine.surroundings.tape_position = 0;
}

void native_Inputs_noteOverflow(Frame *frame) {
    (void)frame;
    skip_if(machine.job->stops_at_overflow || machine.test->stops_at_overflow);
}
