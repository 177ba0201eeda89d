/* The way between a child's job and the engine for JUnit tests, which is Java: see Engine.java. */
#include "runtime/machine.h"

void java_assay_testing_Engine_closeGroups(Frame *frame, int test);
void java_assay_testing_Engine_run(Frame *frame, int test, int set);
void java_assay_testing_Engine_report(Frame *frame, Ref failure);
void java_assay_testing_Engine_recover(Frame *frame);

void junit_close_groups(void) {
    java_assay_testing_Engine_closeGroups(machine.frames, machine.test->junit_test);
}

void junit_run(void) {
    /* An assertion may fail in the set-up, and no earlier test's `return` is to be blamed. */
    memset(rt_latest_return, 0, sizeof rt_latest_return);
    java_assay_testing_Engine_run(machine.frames, machine.test->junit_test, machine.test->junit_set);
}

void junit_report(void) { java_assay_testing_Engine_report(machine.frames, machine.exception); }

void junit_recover(void) { java_assay_testing_Engine_recover(machine.frames); }

Ref native_assay_testing_Script_words(Frame *frame) {
    return rt_new_filled_array(frame, 0, &class_int, machine.job->script_length, machine.job->script);
}

/* Counts are those of the test's own method. A ban covers its set-up too. */
void native_assay_testing_Engine_startBody(Frame *frame) {
    (void)frame;
    memset(rt_latest_return, 0, sizeof rt_latest_return);
    if (machine.test->entry->counts_set_up) hooks_report_set_up();
    /* A test's counts start here, but its path includes the calls that set it up. */
    size_t path_size = machine.path.size;
    if (machine.test->entry->has_counts) hooks_start();
    machine.path.size = path_size;
}

void native_assay_testing_Engine_noteSet(Frame *frame, Ref name) {
    (void)frame;
    size_t section = section_open(SECTION_SET_NAME);
    record_chars(string_chars(name));
    section_close(section);
    machine.record_kept = machine.record.size;
}

void native_assay_testing_Engine_noteAssertion(Frame *frame, Ref expected, Ref found, Ref remark) {
    (void)frame;
    size_t section = section_open(SECTION_ASSERTION);
    record_chars(string_chars(expected));
    record_chars(string_chars(found));
    record_chars(string_chars(remark));
    record_bytes(rt_latest_return, sizeof rt_latest_return);
    section_close(section);
}
