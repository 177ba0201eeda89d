/* Tells which of a reference's JUnit files its tests can lead to. A project often has others that mention
 * JUnit: the listeners and launchers of the grader that the course used before, or the test classes that
 * `--method` leaves out. What those need and assay lacks is no reason to refuse the suite. */
#include "harness/worker/suite/reader.h"

#include "grammar/support/text.h"
#include "harness/worker/junit/junit.h"
#include "harness/worker/subject/outline.h"

#include <ctype.h>

static const char *without_spaces(const File *file, Span span) {
    Buffer text = {.arena = file->arena};
    for (int at = span.start; at < span.end; at++)
        if (!isspace((unsigned char)file->source->text[at])) buffer_add_char(&text, file->source->text[at]);
    return buffer_text(&text);
}

/* Maven's old template has a `suite` that lists just its own class. Any other would change what is run. */
bool is_launcher(const File *file, const ClassNode *owner, const Member *member) {
    static const char *const makers[] = {"TestSuite", "JUnit4TestAdapter", "junit.framework.TestSuite",
                                         "junit.framework.JUnit4TestAdapter"};
    if (member->kind != MEMBER_METHOD) return false;
    if (!name_is(member->name, "suite") || !member->body) return name_is(member->name, "main");
    const char *body = without_spaces(file, member->body->span);
    for (int index = 0; index < COUNT_OF(makers); index++)
        if (is_same_text(body, arena_format(file->arena, "{returnnew%s(%s.class);}", makers[index],
                                            owner->name->text)))
            return true;
    return false;
}

bool is_test_picked(const Reader *reader, const JUnitTest *test) {
    const char *filter = reader->request->method_filter;
    return !filter || name_is(test->outermost->name, filter) || name_is(test->method.member->name, filter) ||
           strcmp(filter, arena_format(reader->arena, "%s.%s", test->outermost->name->text,
                                       test->method.member->name->text)) == 0;
}

/* A test cannot be found if its annotation, or its class's `TestCase`, is one that assay lacks. */
static bool may_hide_tests(const JUnitSuite *junit, const File *file) {
    FOR_EACH (use, file->node->annotation_uses)
        if (use->missing && !name_is(use->name->name, "Override")) return true;
    FOR_EACH (symbol, junit->program->classes)
        if (symbol->file == file && symbol->node)
            FOR_EACH (member, symbol->node->members)
                if (member->kind == MEMBER_METHOD && !member->variables.count &&
                    starts_with(member->name->text, "test"))
                    return true;
    return false;
}

static bool has_tests_to_run(const Reader *reader, const JUnitSuite *junit, const File *file) {
    FOR_EACH (test, junit->tests)
        if (test.outermost->file == file && is_test_picked(reader, &test)) return true;
    const char *filter = reader->request->method_filter;
    if (filter && !starts_with(path_base(file->source->name), arena_format(reader->arena, "%s.", filter)))
        return false;
    FOR_EACH (problem, junit->problems.all)
        if (problem->source == file->source) return true;
    return may_hide_tests(junit, file);
}

/* A class that is imported for `main` alone is not needed, but one whose members are imported may be. */
static Table names_outside_main(Subject *subject, const File *file) {
    Outline outline = outline_of(subject->arena, &subject->worker->universe.names, file->source);
    SpanList passed_over = {0};
    FOR_EACH (import, file->node->imports)
        if (!import->is_static && !import->owner) PUSH(subject->arena, passed_over, import->name->span);
    FOR_EACH (top, file->node->members)
        if (top->class_node)
            FOR_EACH (member, top->class_node->members)
                if (is_launcher(file, top->class_node, member))
                    PUSH(subject->arena, passed_over, member->span);
    return words_outside(&outline, passed_over);
}

static void add_reached(Subject *subject, const JUnitSuite *junit, const File *file, SourceList *reached) {
    if (is_among_sources(*reached, file->source)) return;
    PUSH(subject->arena, *reached, file->source);
    Table names = names_outside_main(subject, file);
    FOR_EACH (symbol, junit->program->classes)
        if (symbol->name && !symbol->outer && has_word(&names, symbol->name->text))
            add_reached(subject, junit, symbol->file, reached);
}

SourceList reached_junit_sources(const Reader *reader, const JUnitSuite *junit) {
    SourceList reached = {0};
    FOR_EACH (file, junit->program->files)
        if (has_tests_to_run(reader, junit, file)) add_reached(reader->subject, junit, file, &reached);
    return reached;
}
