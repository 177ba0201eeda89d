/* Runs a batch of submissions on the suite's cases. */
#include "harness/worker/worker.h"

#include <ctype.h>

/* The code of cases that share their imports, fixtures and class is compiled in one scope. */
typedef struct {
    int context;
    TestScope scope;
} KnownScope;

typedef LIST(KnownScope) ScopeList;

static const Source *source_of(Subject *subject, const char *text) {
    return source_new(subject->arena, "the test", text, (int)strlen(text));
}

bool compile_context(Subject *subject, const char *text, ClassSymbol *host, TestScope *scope) {
    FileNode *node = parse_file(program_parse_context(subject->program), source_of(subject, text));
    return node && test_scope_start(scope, host, node);
}

Method *compile_annotation(Subject *subject, const TestScope *scope, const char *text, Method *tested) {
    const Source *source = source_of(subject, text);
    const FileNode *parsed = parse_annotations(program_parse_context(subject->program), source, source->text,
                                               (Span){0, source->size});
    if (!parsed) return NULL;
    const Annotation *annotation = parsed->annotations.items[0];
    return tested ? test_add_arguments(scope, source, annotation, tested)
                  : test_add_scenario(scope, source, annotation);
}

static const TestScope *scope_for(Subject *subject, const TestCase *test, ScopeList *scopes) {
    ClassSymbol *host = subject->entries[test->method].owner;
    for (int index = 0; index < scopes->count; index++)
        if (scopes->items[index].context == test->context && scopes->items[index].scope.host == host)
            return &scopes->items[index].scope;
    KnownScope known = {.context = test->context};
    if (!compile_context(subject, subject->suite->contexts.items[test->context], host, &known.scope))
        return NULL;
    PUSH(subject->arena, *scopes, known);
    return &LAST(*scopes).scope;
}

static bool is_name_part(char character) { return isalnum((unsigned char)character) || character == '_'; }

static bool is_creation(const char *text, const char *start, const char *end) {
    while (start > text && (is_name_part(start[-1]) || start[-1] == '.')) start--;
    while (start > text && isspace((unsigned char)start[-1])) start--;
    return (start - text >= 3 && strncmp(start - 3, "new", 3) == 0 && *end != '[') ||
           strncmp(end, "::new", strlen("::new")) == 0;
}

/* The first class named in the text that assay, not the submission, keeps the test from using. */
static Binding obstacle_in(Subject *subject, const char *text) {
    for (int index = 0; index < subject->suite->classes.count; index++) {
        const char *name = subject->suite->classes.items[index].name;
        for (const char *at = text; name[0] && (at = strstr(at, name)); at++) {
            const char *end = at + strlen(name);
            if ((at > text && is_name_part(at[-1])) || is_name_part(*end)) continue;
            Binding obstacle = match_obstacle(subject, index, is_creation(text, at, end));
            if (obstacle.problem) return obstacle;
        }
    }
    return (Binding){0};
}

/* Code that the reference accepted can fail here only over what the submission lacks or declares otherwise.
 */
static void add_builder(Subject *subject, int index, ScopeList *scopes) {
    const TestCase *test = &subject->suite->cases.items[index];
    Binding *binding = &subject->outcome.bindings.items[index];
    Diagnostics *diagnostics = &subject->program->diagnostics;
    if (binding->problem || !test->annotation) return;
    if (test->size && !test->starts_series && test[-1].annotation) {
        subject->builders[index] = subject->builders[index - 1];
        *binding = binding[-1];
        return;
    }
    const TestScope *scope = scope_for(subject, test, scopes);
    if (scope)
        subject->builders[index] =
            compile_annotation(subject, scope, test->annotation, subject->entries[test->method].method);
    if (subject->builders[index]) return;
    const Diagnostic *first = diagnostics->all.items[0];
    binding->is_unsupported = first->severity == SEVERITY_UNSUPPORTED;
    binding->problem =
        first->hint && strncmp(first->hint, "did you mean `", strlen("did you mean `")) == 0
            ? arena_format(subject->arena, "%s; the nearest is %.*s", first->message,
                           (int)(strlen(first->hint) - strlen("did you mean ?")), strchr(first->hint, '`'))
            : first->message;
    diagnostics->all.count = diagnostics->reported = 0;
    Binding obstacle = obstacle_in(subject, arena_format(subject->arena, "%s\n%s", test->annotation,
                                                         subject->suite->contexts.items[test->context]));
    if (obstacle.problem) *binding = obstacle;
}

void subject_bind(Subject *subject, Worker *worker, const Assignment *assignment) {
    ScopeList scopes = {0};
    subject_start(subject, worker, assignment);
    subject->builders = NEW_ARRAY(subject->arena, Method *, worker->suite.cases.count);
    if (is_sound(subject)) match_suite(subject);
    for (int test = 0; test < worker->suite.cases.count && is_sound(subject); test++)
        add_builder(subject, test, &scopes);
}

void serve_grade(Worker *worker, const Request *request) {
    int count = request->assignments.count;
    Subject *subjects = NEW_ARRAY(&worker->arena, Subject, count);
    for (int index = 0; index < count; index++) {
        subject_bind(&subjects[index], worker, &request->assignments.items[index]);
        subject_apply_options(&subjects[index], request);
    }
    execute(worker, subjects, count, (Job){0});
}
