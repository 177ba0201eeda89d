/* This answers REQUEST_REFERENCE: it reads a reference's annotations into a suite, and runs the reference on
 * it. The files are gone through twice, for fixtures and tests and then for alternatives, which refer to the
 * tests. Mistakes in annotations are reported as compile errors. What the run gives is what the judge will
 * expect of submissions. */
#include "harness/worker/suite/reader.h"

#include "harness/worker/junit/junit.h"
#include "harness/worker/run/views.h"
#include "harness/worker/subject/provided.h"

Diagnostic *complain(Reader *reader, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_format_list(reader->arena, format, arguments);
    va_end(arguments);
    return diagnostics_add(&reader->subject->program->diagnostics, SEVERITY_ERROR, reader->file->source, span,
                           message);
}

bool has_complaints(const Reader *reader) { return reader->subject->program->diagnostics.reported > 0; }

void report_unknown_annotation(Reader *reader, const Annotation *annotation) {
    Spelling spelling = {.typed = annotation->name->text};
    FOR_EACH (name, reader->known)
        if (name) spelling_consider(&spelling, name);
    complain(reader, annotation->span, "there is no annotation `@%s`%s", annotation->name->text,
             spelling.best || !annotation->measured ? "" : " for a statement")
        ->hint = spelling.best ? arena_format(reader->arena, "did you mean `@%s`?", spelling.best) : NULL;
}

int class_index(const Reader *reader, const ClassSymbol *symbol) {
    int index = 0;
    while (reader->classes.items[index] != symbol) index++;
    return index;
}

static void read_file(Reader *reader, const File *file, SpecificationList specifications, bool alternatives) {
    reader->file = file;
    reader->specifications = specifications;
    reader->imports = imports_for_tests(reader);
    reader->fixtures.count = 0;
    FOR_EACH (specification, specifications)
        if (!alternatives && has_role(reader, &specification, ANNOTATION_HELPER))
            read_role(reader, &specification);
    FOR_EACH (specification, specifications) {
        bool is_alternative = has_role(reader, &specification, ANNOTATION_VERSION);
        if (is_alternative && alternatives && !has_complaints(reader)) read_role(reader, &specification);
        if (!is_alternative && !alternatives && !has_role(reader, &specification, ANNOTATION_HELPER))
            read_specification(reader, &specification);
    }
}

static void describe_classes(Reader *reader) {
    FOR_EACH (symbol, reader->subject->program->classes) {
        if (symbol->is_local) continue;
        ReferenceClass described = {.name = symbol->name->text};
        FOR_EACH (field, symbol->fields)
            if (!is_static(field->modifiers)) PUSH(reader->arena, described.fields, field->name->text);
        FOR_EACH (method, symbol->methods)
            if (!(method->modifiers & (MODIFIER_PRIVATE | MODIFIER_STATIC)))
                PUSH(reader->arena, described.methods, method->name->text);
        if (is_exception_class(symbol))
            described.extended_exception = describe_class(symbol->superclass->symbol);
        PUSH(reader->arena, reader->classes, symbol);
        PUSH(reader->arena, reader->suite->classes, described);
    }
}

static bool tests_class(const Specification *specification) {
    FOR_EACH (annotation, specification->annotations)
        if (name_is(annotation->name, "Explore") || name_is(annotation->name, "Scenario"))
            return !specification->member->method;
    return false;
}

static Member *member_for(const MemberList members, const ClassSymbol *symbol) {
    FOR_EACH (member, members)
        if (member->kind == MEMBER_CLASS && member->class_node->symbol == symbol) return member;
    return NULL;
}

/* A class is taken if it is named, or if nothing is and its own comment has tests. */
static ClassSymbol *choose_class(const Reader *reader, const SpecificationList *found) {
    const char *filter = reader->request->method_filter;
    FOR_EACH (symbol, reader->classes)
        if (filter && !symbol->is_implicit && name_is(symbol->name, filter)) return symbol;
    for (int file = 0; file < reader->subject->program->files.count && !filter; file++)
        FOR_EACH (specification, found[file])
            if (tests_class(&specification)) return specification.member->class_node->symbol;
    return NULL;
}

/* A target with no annotations is given an empty comment. */
static bool choose_target(Reader *reader, SpecificationList *found) {
    ClassSymbol *symbol = choose_class(reader, found);
    Method *method = symbol ? NULL : choose_method(reader->subject, reader->request->method_filter);
    if (!symbol && !method) return false;
    const File *file = (method ? method->owner : symbol)->file;
    reader->target =
        method ? method->member
               : member_for(symbol->outer ? symbol->outer->node->members : file->node->members, symbol);
    int index = 0;
    while (reader->subject->program->files.items[index] != file) index++;
    FOR_EACH (specification, found[index])
        if (specification.member == reader->target) return true;
    PUSH(reader->arena, found[index], ((Specification){.member = reader->target}));
    return true;
}

/* A JUnit project's solution was not written for assay, so its comments may have tags of any name. */
static SpecificationList specifications_in(Reader *reader, const File *file) {
    ParseContext context = program_parse_context(reader->subject->program);
    return reader->subject->junit_sources.count
               ? specification_read_known(context, file->node, reader->known.items)
               : specification_read(context, file->node, reader->known.items);
}

static void read_files(Reader *reader) {
    Program *program = reader->subject->program;
    reader->known = annotation_names(reader->arena);
    LIST(SpecificationList) found = {0};
    FOR_EACH (file, program->files) {
        PUSH(reader->arena, found, specifications_in(reader, file));
        FOR_EACH (specification, LAST(found))
            arrange_test_lines(&program->diagnostics, file->source, specification.annotations);
    }
    if (reader->request->explores && !choose_target(reader, found.items)) return;
    for (int alternatives = 0; alternatives < 2; alternatives++)
        for (int index = 0; index < found.count; index++)
            read_file(reader, program->files.items[index], found.items[index], alternatives);
    if (!has_complaints(reader)) finish_graded_classes(reader);
}

static void append_expected_cases(Reader *reader) {
    SuitePlan *suite = reader->suite;
    for (int index = 0; index < suite->tests.count; index++)
        if (suite->tests.items[index].expected_case)
            suite->tests.items[index].expected_case += suite->cases.count - 1;
    FOR_EACH (each, reader->expected_cases) PUSH(reader->arena, suite->cases, each);
    FOR_EACH (builder, reader->expected_builders) PUSH(reader->arena, reader->builders, builder);
}

static void mark_hidden_cases(SuitePlan *suite) {
    FOR_EACH (test, suite->tests)
        for (int index = 0; index < test.case_count; index++)
            suite->cases.items[test.first_case + index].is_hidden = test.is_hidden;
}

static void read_suite(Subject *subject, const Request *request) {
    const char *filter = request->method_filter;
    Reader reader = {
        .subject = subject, .arena = subject->arena, .suite = &subject->outcome.suite, .request = request};
    describe_classes(&reader);
    if (!request->only_runs) read_files(&reader);
    if (!has_complaints(&reader)) describe_views(subject->program, reader.suite);
    if (subject->junit_sources.count && !request->explores && !has_complaints(&reader))
        read_junit_files(&reader);
    append_expected_cases(&reader);
    if (!request->only_runs) mark_hidden_cases(reader.suite);
    subject_take_diagnostics(subject);
    if (is_sound(subject) && !reader.suite->tests.count)
        subject_fail(
            subject, STATUS_COMPILE_ERROR, (Origin){-1, {0, 0}},
            filter ? arena_format(subject->arena, "the reference has no tested method or class named `%s`",
                                  filter)
            : request->only_runs || subject->junit_sources.count
                ? "there is no JUnit test here that is not disabled"
                : "the reference has no tests: put `@Test(arguments)` in the comment before a method");
    for (int index = 0; index < reader.entries.count; index++)
        if (reader.entries.items[index].method)
            describe_orderings(reader.entries.items[index].method, &reader.suite->methods.items[index]);
    subject->suite = reader.suite;
    subject->entries = reader.entries.items;
    subject->builders = reader.builders.items;
    for (int index = 0; index < reader.suite->cases.count; index++)
        PUSH(
            subject->arena, subject->outcome.bindings,
            ((Binding){.origin = {.file = -1},
                       .problem = reader.suite->lacks_solution && !request->only_runs ? "there is no solution"
                                                                                      : NULL}));
    if (is_sound(subject) && subject->junit) bind_junit_cases(subject);
}

static bool is_explored(const SuitePlan *suite, int method) {
    FOR_EACH (test, suite->tests)
        if (test.is_generated && suite->cases.items[test.first_case].method == method) return true;
    return false;
}

/* Inputs are generated after the pattern of a method's written tests, so those are run as far as to record
 * their arguments. Returns whether there are any. */
static bool keep_only_examples(Subject *subject) {
    SuitePlan *suite = &subject->outcome.suite;
    bool has_any = false;
    for (int index = 0; index < suite->cases.count; index++) {
        TestCase *each = &suite->cases.items[index];
        if (each->kind == CASE_CALL && subject->builders[index] && is_explored(suite, each->method)) {
            each->step_limit = GENERATED_STEPS;
            has_any = true;
        } else {
            subject->builders[index] = NULL;
            subject->outcome.bindings.items[index].problem = "it is not run yet";
        }
    }
    return has_any;
}

void serve_reference(Worker *worker, const Request *request) {
    Subject subject;
    subject_start(&subject, worker, &request->assignments.items[0]);
    if (is_sound(&subject)) read_suite(&subject, request);
    list_provided_mistakes(&subject);
    subject_apply_options(&subject, request);
    if (subject.only_describes && (request->explores || !is_sound(&subject) || !keep_only_examples(&subject)))
        subject_answer(&subject);
    else
        execute(worker, &subject, 1, (Job){.reports_arguments = true});
}
