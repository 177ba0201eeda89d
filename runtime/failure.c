/* A Java exception is a longjmp to the innermost Handler, which each running method with a `try` has put on a
 * chain. Stopping a test jumps past all of those, so a program cannot catch it. This file also throws the
 * exceptions that the language itself raises, which Failures.java builds, and runs class initialisers. */
#include "runtime/machine.h"

#include <setjmp.h>
#include <sys/syscall.h>
#include <unistd.h>

Handler *rt_handler;
Ref rt_exception;
Frame *rt_last_frame;

Ref java_Failures_make(Frame *frame, int failure, int number, int other_number, Ref object, Ref other_object);

_Static_assert(sizeof(jmp_buf) <= sizeof(((Handler *)0)->jump), "a Handler must hold a jmp_buf");

__attribute__((noreturn)) static void jump_to(Handler *handler) {
    _longjmp((struct __jmp_buf_tag *)handler->jump, 1);
}

void rt_throw(Ref exception) {
    rt_exception = exception;
    jump_to(rt_handler);
}

void stop_test(Ending ending, int site) {
    machine.end.ending = ending;
    machine.end.site = site;
    rt_exception = NULL;
    jump_to(machine.stop_handler);
}

void stop_for_lack_of_room(void) {
    for (;;) syscall(SYS_exit, EXIT_BACKSTOP);
}

int nearest_site(const Frame *frame, int site) {
    while (!site && frame > machine.frames) site = *--frame;
    return site;
}

/* Making the exception takes a few calls, even when the stack is full. */
void fail(Frame *frame, int site, Failure failure, int number, int other_number, Ref object,
          Ref other_object) {
    Frame *limit = rt_last_frame;
    *frame = site;
    rt_start_meter(0);
    rt_last_frame = machine.frames + DEEPEST_CALLS + SPARE_FRAMES;
    Ref exception = java_Failures_make(frame + 1, failure, number, other_number, object, other_object);
    rt_last_frame = limit;
    rt_throw(exception);
}

__attribute__((noreturn)) static void fail_check(Frame *frame, int site, Failure failure, int number,
                                                 int other_number, Ref object, Ref other_object) {
    hooks_note_failure(site);
    fail(frame, site, failure, number, other_number, object, other_object);
}

void rt_fail_null(Frame *frame, int site) {
    hooks_note_failure(site);
    machine.met_null = true;
    const char *message = machine.job->sites ? machine.job->sites[site].null_message : NULL;
    fail(frame, site, FAILURE_NULL, 0, 0, message ? new_string_from_utf8(frame, message) : NULL, NULL);
}

void rt_fail_index(Frame *frame, int site, Ref array, int index) {
    if (!array) rt_fail_null(frame, site);
    fail_check(frame, site, FAILURE_INDEX, index, array->length, NULL, NULL);
}

void rt_fail_division(Frame *frame, int site) { fail_check(frame, site, FAILURE_DIVISION, 0, 0, NULL, NULL); }

void rt_fail_cast(Frame *frame, int site, Ref object, Class *type) {
    fail_check(frame, site, FAILURE_CAST, 0, 0, object, (Ref)type);
}

void rt_fail_store(Frame *frame, int site, Ref element) {
    fail_check(frame, site, FAILURE_STORE, 0, 0, element, NULL);
}

/* JLS 12.4.2, for one thread. */
void rt_initialize(Frame *frame, int site, Slot *state, Class *type, void (*initializer)(Frame *)) {
    if (state->int_value < 0) fail(frame, site, FAILURE_UNINITIALIZED, 0, 0, (Ref)type, NULL);
    Handler handler;
    handler.previous = rt_handler;
    rt_handler = &handler;
    state->int_value = 1;
    *frame = site;
    if (rt_setjmp(handler.jump)) {
        rt_handler = handler.previous;
        state->int_value = type ? -1 : 0;
        fail(frame, site, FAILURE_INITIALIZER, 0, 0, rt_exception, NULL);
    }
    /* The class library's own tables are no work of the program's. */
    long meter = rt_start_meter(0);
    initializer(frame + 1);
    rt_end_meter(meter);
    rt_handler = handler.previous;
}

Ref call_guarded(Frame *frame, Ref (*function)(Frame *, Ref), Ref argument) {
    Handler guard, *handler = rt_handler, *stop_handler = machine.stop_handler;
    TestEnd end = machine.end;
    Ref unsupported = machine.unsupported;
    Ref volatile result = NULL;
    rt_handler = machine.stop_handler = &guard;
    if (!rt_setjmp(guard.jump)) result = function(frame, argument);
    rt_handler = handler;
    machine.stop_handler = stop_handler;
    if (must_start_again()) stop_test(machine.end.ending, 0);
    machine.end = end;
    machine.unsupported = unsupported;
    return result;
}
