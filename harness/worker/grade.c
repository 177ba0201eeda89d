/* Runs a batch of submissions on the suite's tests. */
#include "harness/worker/worker.h"

static const Source *source_of(Subject *subject, const char *text) { return source_new(subject->arena, "the test", text, (int)strlen(text)); }

/* The arguments are Java that was written for the reference, so they are read with its imports. */
static Method *compile_arguments(Subject *subject, const TestCase *test, Method *tested) {
    Program *program = subject->program;
    ParseContext context = program_parse_context(program);
    const Source *source = source_of(subject, test->annotation);
    File file = *tested->owner->file;
    file.node = parse_file(context, source_of(subject, subject->suite->methods.items[test->method].imports));
    file.source = source;
    const FileNode *parsed = parse_annotations(context, source, source->text, (Span){0, source->size});
    return parsed && file.node ? program_add_arguments(program, tested, &file, parsed->annotations.items[0]) : NULL;
}

/* Arguments that the reference accepted can fail here only for a class or constructor that the submission lacks. */
static void add_builder(Subject *subject, int index) {
    const TestCase *test = &subject->suite->tests.items[index];
    Binding *binding = &subject->outcome.bindings.items[index];
    Diagnostics *diagnostics = &subject->program->diagnostics;
    if (binding->problem || !test->annotation) return;
    subject->builders[index] = compile_arguments(subject, test, subject->entries[test->method].method);
    if (subject->builders[index]) return;
    const Diagnostic *first = diagnostics->all.items[0];
    if (first->severity == SEVERITY_UNSUPPORTED) subject_fail(subject, STATUS_UNSUPPORTED, binding->origin, first->message);
    binding->problem = arena_format(subject->arena, "the test's arguments cannot be made: %s", first->message);
    diagnostics->all.count = diagnostics->reported = 0;
}

void serve_grade(Worker *worker, const Request *request) {
    int count = request->assignments.count;
    Subject *subjects = NEW_ARRAY(&worker->arena, Subject, count);
    for (int index = 0; index < count; index++) {
        Subject *subject = &subjects[index];
        subject_start(subject, worker, &request->assignments.items[index]);
        subject->builders = NEW_ARRAY(subject->arena, Method *, worker->suite.tests.count);
        if (is_sound(subject)) match_suite(subject);
        for (int test = 0; test < worker->suite.tests.count && is_sound(subject); test++) add_builder(subject, test);
    }
    execute(worker, subjects, count, (Job){0});
}
