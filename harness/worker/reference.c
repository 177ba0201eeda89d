/* Reads a reference's annotations into a suite, and runs the reference on it. */
#include "harness/worker/worker.h"

#include "grammar/specification.h"

#define LARGEST_REFERENCE_VALUE (256UL << 20)

typedef struct {
    Subject *subject;
    Arena *arena;
    SuitePlan *suite;
    const char *filter;
    ClassList classes;
    LIST(EntryRequest) entries;
    MethodList builders;
    /* "Test", each metric's annotation, and NULL. */
    const char *known[METRIC_COUNT + 2];
    File *file;
} Reader;

__attribute__((format(printf, 3, 4))) static Diagnostic *complain(Reader *reader, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_format_list(reader->arena, format, arguments);
    va_end(arguments);
    return diagnostics_add(&reader->subject->program->diagnostics, SEVERITY_ERROR, reader->file->source, span, message);
}

static void read_threshold(Reader *reader, const Annotation *annotation, long *threshold) {
    const Constant *value = annotation->arguments.count == 1 ? annotation->arguments.items[0]->constant : NULL;
    if (value && (value->primitive == PRIMITIVE_INT || value->primitive == PRIMITIVE_LONG) && value->integer >= 0) *threshold = value->integer;
    else if (annotation->arguments.count) complain(reader, annotation->span, "a threshold is one whole number, as in `@%s(1)`", annotation->name->text);
}

static void read_tracked(Reader *reader, const Annotation *annotation, TestedMethod *tested) {
    const Expression *name = annotation->arguments.count == 1 ? annotation->arguments.items[0] : NULL;
    for (int index = 0; name && name->kind == EXPRESSION_NAME && !name->access.target && index < tested->parameter_names.count; index++)
        if (name_is(name->access.name, tested->parameter_names.items[index])) tested->tracked = index;
    if (tested->tracked < 0) complain(reader, annotation->span, "`@%s` takes the name of one of the method's parameters", annotation->name->text);
}

static void report_unknown(Reader *reader, const Annotation *annotation) {
    Spelling spelling = {.typed = annotation->name->text};
    for (const char *const *name = reader->known; *name; name++) spelling_consider(&spelling, *name);
    complain(reader, annotation->span, "there is no annotation `@%s`", annotation->name->text)->hint =
        spelling.best ? arena_format(reader->arena, "did you mean `@%s`?", spelling.best) : NULL;
}

static void read_check(Reader *reader, const Annotation *annotation, TestedMethod *tested) {
    Metric metric = 0;
    while (metric < METRIC_COUNT && !(metric_info[metric].annotation && name_is(annotation->name, metric_info[metric].annotation))) metric++;
    if (metric == METRIC_COUNT) report_unknown(reader, annotation);
    else if (has_metric(tested->metrics, metric)) complain(reader, annotation->span, "`@%s` is written twice", annotation->name->text);
    else if (metric_info[metric].unit) read_threshold(reader, annotation, &tested->thresholds[metric]);
    else if (metric == METRIC_ARGUMENT_STATES) read_tracked(reader, annotation, tested);
    else if (annotation->arguments.count) complain(reader, annotation->span, "`@%s` takes no arguments", annotation->name->text);
    tested->metrics |= 1U << metric;
}

static void read_test(Reader *reader, const Specification *specification, const Annotation *annotation) {
    Method *method = specification->member->method;
    bool needs_no_words = is_main_method(method) && !annotation->arguments.count;
    Program *program = reader->subject->program;
    Method *builder = needs_no_words || program->diagnostics.reported ? NULL : program_add_arguments(program, method, reader->file, annotation);
    PUSH(reader->arena, reader->builders, builder);
    PUSH(reader->arena, reader->suite->tests, ((TestCase){
        .method = reader->suite->methods.count, .origin = subject_origin(reader->subject, reader->file->source, annotation->span),
        .annotation = builder ? arena_copy(reader->arena, specification->text + annotation->span.start, (size_t)(annotation->span.end - annotation->span.start)) : NULL,
        .uses_own_statics = builder && builder->file->uses_own_statics, .step_limit = REFERENCE_STEPS, .value_limit = LARGEST_REFERENCE_VALUE}));
}

static const char *imports_of(Reader *reader) {
    Buffer text = {.arena = reader->arena};
    FOR_EACH(import, reader->file->node->imports) {
        const char *name = source_excerpt(reader->arena, reader->file->source, import->name->span, reader->file->source->size);
        buffer_format(&text, "import %s%s%s;", import->is_module ? "module " : import->is_static ? "static " : "", name, import->is_wildcard && !import->is_module ? ".*" : "");
    }
    /* Tests may use java.util without the reference importing it. */
    buffer_add(&text, reader->file->is_compact ? "import module java.base;" : "import java.util.*;");
    return buffer_text(&text);
}

static TestedMethod describe_tested(Reader *reader, Method *method) {
    Checker checker = checker_for_class(method->owner);
    TestedMethod tested = {.name = method->name->text, .signature = describe_method(&checker, method), .imports = imports_of(reader),
                           .owner = type_key(&checker, method->owner->type, reader->classes).own_class, .result = type_key(&checker, method->result, reader->classes),
                           .is_void = method->result == TYPE_OF(VOID), .is_main = is_main_method(method), .tracked = -1};
    FOR_EACH(type, method->parameters) PUSH(reader->arena, tested.parameters, type_key(&checker, type, reader->classes));
    FOR_EACH(parameter, method->member->variables) PUSH(reader->arena, tested.parameter_names, parameter->name->text);
    return tested;
}

static void read_method(Reader *reader, const Specification *specification) {
    Method *method = specification->member->method;
    TestedMethod tested = describe_tested(reader, method);
    EntryRequest entry;
    const char *problem = method->member->body ? match_entry(reader->subject, method, method->owner, &entry) : "an abstract method cannot be tested";
    int first_test = reader->suite->tests.count;
    FOR_EACH(annotation, specification->annotations)
        if (!name_is(annotation->name, "Test")) read_check(reader, annotation, &tested);
    if (problem) complain(reader, method->member->name_span, "%s", problem);
    if (problem || !filter_picks(reader->filter, method)) return;
    FOR_EACH(annotation, specification->annotations)
        if (name_is(annotation->name, "Test")) read_test(reader, specification, annotation);
    if (reader->suite->tests.count == first_test && !reader->subject->program->diagnostics.reported)
        complain(reader, specification->annotations.items[0]->span, "`%s` has checks, but no `@Test` to run them on", tested.name);
    tested.metrics |= 1U << METRIC_RESULT | (tested.is_void && !tested.is_main ? 1U << METRIC_SIDE_EFFECTS : 0);
    PUSH(reader->arena, reader->suite->methods, tested);
    PUSH(reader->arena, reader->entries, entry);
}

static void read_file(Reader *reader, const File *file) {
    Program *program = reader->subject->program;
    ParseContext context = program_parse_context(program);
    reader->file = memcpy(NEW(reader->arena, File), file, sizeof *file);
    const char *imports = imports_of(reader);
    FileNode *with_imports = parse_file(context, source_new(reader->arena, file->source->name, imports, (int)strlen(imports)));
    FOR_EACH(specification, specification_read(context, file->node, reader->known)) {
        reader->file->node = with_imports;
        if (specification.member->kind == MEMBER_METHOD) read_method(reader, &specification);
        else complain(reader, specification.annotations.items[0]->span, "this annotation belongs in the comment before a method");
    }
}

static void describe_classes(Reader *reader) {
    FOR_EACH(symbol, reader->subject->program->classes) {
        if (symbol->is_local) continue;
        ReferenceClass described = {.name = symbol->name->text};
        FOR_EACH(field, symbol->fields)
            if (!is_static(field->modifiers)) PUSH(reader->arena, described.fields, field->name->text);
        PUSH(reader->arena, reader->classes, symbol);
        PUSH(reader->arena, reader->suite->classes, described);
    }
}

static void read_suite(Subject *subject, const char *filter) {
    Reader reader = {.subject = subject, .arena = subject->arena, .suite = &subject->outcome.suite, .filter = filter, .known = {"Test"}};
    for (int metric = 0, count = 1; metric < METRIC_COUNT; metric++)
        if (metric_info[metric].annotation) reader.known[count++] = metric_info[metric].annotation;
    describe_classes(&reader);
    FOR_EACH(file, subject->program->files) read_file(&reader, file);
    subject_take_diagnostics(subject);
    if (is_sound(subject) && !reader.suite->tests.count)
        subject_fail(subject, STATUS_COMPILE_ERROR, (Origin){-1, {0, 0}},
                     filter ? arena_format(subject->arena, "the reference has no tested method named `%s`", filter)
                            : "the reference has no tests: put `@Test(arguments)` in the comment before a method");
    subject->suite = reader.suite;
    subject->entries = reader.entries.items;
    subject->builders = reader.builders.items;
    for (int index = 0; index < reader.suite->tests.count; index++) PUSH(subject->arena, subject->outcome.bindings, ((Binding){reader.suite->tests.items[index].origin, NULL}));
}

void serve_reference(Worker *worker, const Request *request) {
    Subject subject;
    subject_start(&subject, worker, &request->assignments.items[0]);
    if (is_sound(&subject)) read_suite(&subject, request->method_filter);
    execute(worker, &subject, 1, (Job){.reports_arguments = true});
}
