/* Reads a reference's JUnit classes into the suite. Each test method becomes a test, with the points and the
 * checks that its annotations and its comment give. One that has parameters is then made into a test for each
 * set, by junit_sets.c. A suite that needs anything that assay lacks is refused here, unless running it on
 * its solution will tell whether it does.
 */
#include "harness/worker/suite/reader.h"

#include "grammar/support/text.h"
#include "harness/worker/junit/junit.h"
#include "translate/check/stubs.h"

#include <stdlib.h>

/* ---- What is refused */

static bool holds_fault(const File *file, Span span, const Diagnostic *fault) {
    return file->source == fault->source && span.start <= fault->span.start && fault->span.start < span.end;
}

static bool is_in_launcher(const ClassSymbol *symbol, MemberList members, const Diagnostic *fault) {
    FOR_EACH (member, members)
        if (holds_fault(symbol->file, member->span, fault) && is_launcher(symbol->file, symbol->node, member))
            return true;
    return false;
}

static bool is_never_run(const JUnitSuite *junit, const Diagnostic *fault) {
    FOR_EACH (each, junit->disabled)
        FOR_EACH (marking, each.markings)
            if (marking.use->missing == fault) return true;
    FOR_EACH (each, junit->disabled)
        if (holds_fault(each.owner->file, each.member ? each.member->span : each.owner->node->span, fault))
            return true;
    FOR_EACH (symbol, junit->program->classes)
        if (symbol->node && (is_in_launcher(symbol, symbol->node->members, fault) ||
                             is_in_launcher(symbol, symbol->node->missing_members, fault)))
            return true;
    return false;
}

static bool is_test_method(const JUnitSuite *junit, const Member *member) {
    FOR_EACH (test, junit->tests)
        if (test.method.member == member) return true;
    return false;
}

/* A course's helpers are often shared among assignments, and have parts that no test of this one reaches. */
static bool is_in_helper(const JUnitSuite *junit, const Diagnostic *fault) {
    FOR_EACH (symbol, junit->program->classes)
        if (symbol->node && symbol->name)
            FOR_EACH (member, symbol->node->members)
                if (member->body && holds_fault(symbol->file, member->span, fault) &&
                    !is_test_method(junit, member))
                    return true;
    return false;
}

static bool is_in_import(const JUnitSuite *junit, const Diagnostic *fault) {
    FOR_EACH (file, junit->program->files)
        if (file->source == fault->source && file->node->members.count) {
            AnnotationUseList uses = file->node->annotation_uses;
            return fault->span.start < file->node->members.items[0]->span.start &&
                   (!uses.count || fault->span.start < uses.items[0]->span.start);
        }
    return false;
}

/* No class that a student writes is an annotation of a test. */
static bool is_unknown_annotation(const JUnitSuite *junit, const Diagnostic *fault) {
    FOR_EACH (file, junit->program->files)
        FOR_EACH (use, file->node->annotation_uses)
            if (use->missing == fault && fault->span.start < use->name->span.end) return true;
    return false;
}

static void report(Reader *reader, const Diagnostic *fault) {
    Diagnostics *diagnostics = &reader->subject->program->diagnostics;
    diagnostics_add(diagnostics, fault->severity, fault->source, fault->span, fault->message)->hint =
        fault->hint;
}

/* Without a solution, an error is taken to come from what students have yet to write. */
static void refuse_faults(Reader *reader, const JUnitSuite *junit) {
    FOR_EACH (fault, junit->program->diagnostics.all) report(reader, fault);
    if (junit->program->diagnostics.reported ||
        (!junit->problems.reported && !junit->program->stubs->faults.count))
        return;
    SourceList reached = reached_junit_sources(reader, junit);
    bool is_run_first = !reader->suite->lacks_solution || reader->request->only_runs;
    FOR_EACH (fault, junit->problems.all)
        if (is_among_sources(reached, fault->source)) report(reader, fault);
    FOR_EACH (fault, junit->program->stubs->faults) {
        bool is_error = fault->severity == SEVERITY_ERROR;
        bool matters = fault->fails_test
                           ? is_error && (is_unknown_annotation(junit, fault) ||
                                          (!reader->suite->lacks_solution && !reader->request->only_runs &&
                                           !is_in_import(junit, fault)))
                           : !(is_run_first && is_in_helper(junit, fault));
        if (matters && is_among_sources(reached, fault->source) && !is_never_run(junit, fault))
            report(reader, fault);
    }
}

static void refuse_if_self_contained(Reader *reader, const JUnitSuite *junit) {
    bool needs_answer = junit->code.uses_tested || junit->program->stubs->faults.count;
    if (needs_answer || !junit->tests.count || reader->request->only_runs || has_complaints(reader)) return;
    const ClassSymbol *first = junit->tests.items[0].outermost;
    reader->file = first->file;
    complain(reader, first->node->name_span,
             "these tests use no class that students write, so any submission would pass")
        ->hint = "keep the solution in files of its own, outside the folder of the tests";
}

/* ---- Points */

static bool hides_test(Reader *reader, const AnnotationUse *graded_test) {
    const char *visibility = text_in(reader->arena, graded_test, "visibility");
    return visibility && strcmp(visibility, "visible") != 0;
}

static void read_graded_test(Reader *reader, const AnnotationUse *use, TestSpecification *test) {
    const char *name = text_in(reader->arena, use, "name");
    const Constant *points =
        constant_in(use, "max_score") ? constant_in(use, "max_score") : constant_in(use, "points");
    if (points) test->points = is_floating(points->primitive) ? points->real : (double)points->integer;
    if (name && name[0]) test->name = name;
    test->is_hidden = hides_test(reader, use);
}

static void read_tag(Reader *reader, const AnnotationUse *use, TestSpecification *test) {
    const char *tag = text_in(reader->arena, use, "value");
    if (!tag || !starts_with(tag, "points=")) return;
    char *end = NULL;
    test->points = strtod(tag + strlen("points="), &end);
    if (*end || end == tag + strlen("points=")) test->points = -1;
}

static void read_marks(Reader *reader, const Declared *method, TestSpecification *test) {
    FOR_EACH (marking, method->markings) {
        if (marking.mark == JUNIT_TAG) read_tag(reader, marking.use, test);
        if (name_is(marking.type->name, "GradedTest")) read_graded_test(reader, marking.use, test);
        if (test->points >= 0 && test->points < 1e15) continue;
        complain(reader, marking.use->span, "the points of a test must be a number, zero or more");
        test->points = 0;
    }
}

/* ---- Comments */

/* JUnit's own annotations are often commented out, so only these are taken for the TSL's. */
static TextList names_for_junit(Reader *reader) {
    static const char *const own[] = {
        "Points", "Hidden", "Hint", "Limit", "Require", "Credit", "GradeWhatCompiles", "GradeTests"};
    TextList names = {0};
    for (int index = 0; index < COUNT_OF(own); index++) PUSH(reader->arena, names, own[index]);
    for (Metric metric = METRIC_OUTPUT + 1; metric < METRIC_COUNT; metric++)
        if (metric_info[metric].annotation && metric != METRIC_ARGUMENT_STATES &&
            metric != METRIC_COMPLEXITY && metric != METRIC_DESIGN && metric != METRIC_REQUIRED)
            PUSH(reader->arena, names, metric_info[metric].annotation);
    PUSH(reader->arena, names, NULL);
    return names;
}

typedef struct {
    const File *file;
    Specification specification;
    bool is_used;
} TestComment;

typedef LIST(TestComment) TestCommentList;

static TestCommentList read_comments(Reader *reader, const JUnitSuite *junit) {
    TestCommentList comments = {0};
    reader->known = names_for_junit(reader);
    FOR_EACH (file, junit->program->files)
        FOR_EACH (each, specification_read_known(program_parse_context(reader->subject->program), file->node,
                                                 reader->known.items))
            PUSH(reader->arena, comments, ((TestComment){file, each, false}));
    return comments;
}

static void apply_comment(Comment *comment, TestComment *written) {
    Reader *reader = comment->reader;
    reader->file = written->file;
    reader->imports = imports_for_tests(reader);
    comment->specification = &written->specification;
    comment->described = 0;
    written->is_used = true;
    FOR_EACH (annotation, written->specification.annotations) {
        Metric metric = metric_named(annotation);
        if (reader->suite->lacks_solution && metric != METRIC_COUNT && metric != METRIC_FORBIDDEN)
            complain(reader, annotation->span, "`@%s` compares with the solution, and this suite has none",
                     annotation->name->text);
        if (name_is(annotation->name, "GradeTests"))
            complain(reader, annotation->span, "`@GradeTests` belongs before a class of the solution");
        else if (name_is(annotation->name, "GradeWhatCompiles"))
            reader->suite->classes.items[comment->tested.owner].grades_what_compiles = true;
        else
            read_annotation(comment, annotation);
    }
}

/* The comment before a class holds for each of its tests, and a test's own comes last. */
static void apply_comments(Comment *comment, const JUnitTest *test, TestCommentList comments) {
    for (int index = 0; index < comments.count; index++) {
        const ClassNode *node = comments.items[index].specification.member->class_node;
        if (node && (node->symbol == test->outermost || is_subclass(test->group, node->symbol)))
            apply_comment(comment, &comments.items[index]);
    }
    for (int index = 0; index < comments.count; index++)
        if (comments.items[index].specification.member == test->method.member)
            apply_comment(comment, &comments.items[index]);
}

static void refuse_idle_comments(Reader *reader, const JUnitSuite *junit, TestCommentList comments) {
    FOR_EACH (each, comments) {
        const Annotation *first = each.specification.annotations.items[0];
        reader->file = each.file;
        if (!each.is_used && !reader->request->method_filter &&
            !is_never_run(junit, &(Diagnostic){.source = each.file->source,
                                               .span = each.specification.member->name_span}))
            complain(reader, first->span, "`@%s` is in the comment before something that is no test",
                     first->name->text);
    }
}

/* ---- Tests */

static void add_class(Reader *reader, ClassSymbol *symbol) {
    if (!reader->classes.count || LAST(reader->classes) != symbol) {
        PUSH(reader->arena, reader->classes, symbol);
        PUSH(reader->arena, reader->suite->classes,
             ((ReferenceClass){.name = symbol->name->text, .is_test = true}));
    }
}

static bool is_plain(const TestedMethod *method) {
    return method->checks.metrics == 1U << METRIC_RESULT && !method->required.sites && !method->credit &&
           !method->limits[LIMIT_STEPS] && !method->limits[LIMIT_DEPTH];
}

/* The tests of a class that have no checks share one. */
static int index_of_method(Reader *reader, TestedMethod method) {
    SuitePlan *suite = reader->suite;
    if (!suite->methods.count || LAST(suite->methods).owner != method.owner || !is_plain(&method) ||
        !is_plain(&LAST(suite->methods))) {
        PUSH(reader->arena, suite->methods, method);
        PUSH(reader->arena, reader->entries, (EntryRequest){0});
    }
    return suite->methods.count - 1;
}

static int index_of_file(const Subject *subject, const ClassSymbol *symbol) {
    int index = 0;
    while (subject->junit_sources.items[index] != symbol->file->source) index++;
    return index;
}

static void add_junit_test(Reader *reader, const JUnitTest *test, const char *set_name, int set,
                           TestCommentList comments) {
    add_class(reader, test->outermost);
    Comment comment = {.reader = reader,
                       .host = test->method.owner,
                       .tested = describe_tested(reader, test->outermost, NULL),
                       .first_test = reader->suite->tests.count,
                       .design_case = -1,
                       .graded_case = -1};
    reader->file = test->method.owner->file;
    TestSpecification *added = add_test(&comment, test->method.member->name_span);
    added->name = test->name;
    read_marks(reader, &test->method, added);
    if (set_name) added->name = arena_format(reader->arena, "%s %s", added->name, set_name);
    add_case(&comment,
             (TestCase){.kind = CASE_JUNIT,
                        .step_limit = REFERENCE_STEPS,
                        .value_limit = LARGEST_REFERENCE_VALUE,
                        .junit = {test->key, index_of_file(reader->subject, test->outermost), set,
                                  SECOND_CHANCE_STEPS}},
             NULL);
    apply_comments(&comment, test, comments);
    LAST(reader->suite->cases).method = index_of_method(reader, comment.tested);
}

/* JUnit 4 runs all the tests of a class with one set before it takes the next. */
static void add_junit_tests(Reader *reader, const JUnitSuite *junit, const TextList *sets,
                            TestCommentList comments) {
    const JUnitTest *tests = junit->tests.items;
    for (int first = 0, end = 1; first < junit->tests.count; first = end++) {
        while (end < junit->tests.count && tests[end].shares_sets && tests[end].group == tests[first].group)
            end++;
        int count = sets[first].count;
        for (int set = 0; set < (count ? count : 1); set++)
            for (int index = first; index < end; index++)
                if (is_test_picked(reader, &tests[index]))
                    add_junit_test(reader, &tests[index], count ? sets[first].items[set] : NULL,
                                   count ? set : JUNIT_ALL_SETS, comments);
    }
}

static bool has_hidden_test(Reader *reader, const JUnitSuite *junit, TestCommentList comments) {
    FOR_EACH (test, junit->tests)
        FOR_EACH (marking, test.method.markings)
            if (name_is(marking.type->name, "GradedTest") && hides_test(reader, marking.use)) return true;
    FOR_EACH (each, comments)
        FOR_EACH (annotation, each.specification.annotations)
            if (name_is(annotation->name, "Hidden")) return true;
    return false;
}

JUnitSuite *check_junit_files(Subject *subject) {
    TextList names = {0};
    FOR_EACH (symbol, subject->program->classes)
        if (!symbol->is_local) PUSH(subject->arena, names, symbol->name->text);
    return junit_suite_of(subject, subject->junit_sources, names);
}

void read_junit_files(Reader *reader) {
    Subject *subject = reader->subject;
    reader->suite->lacks_solution = !reader->suite->classes.count;
    FOR_EACH (source, subject->junit_sources)
        PUSH(reader->arena, reader->suite->junit_files,
             ((SourceFile){source->name, {source->text, (size_t)source->size}}));
    JUnitSuite *junit = subject->junit = check_junit_files(subject);
    refuse_faults(reader, junit);
    refuse_if_self_contained(reader, junit);
    if (has_complaints(reader)) return;
    reader->fixtures.count = 0;
    TestCommentList comments = read_comments(reader, junit);
    add_junit_tests(reader, junit, list_junit_sets(subject), comments);
    reader->suite->has_hidden_junit = !reader->request->only_runs && has_hidden_test(reader, junit, comments);
    refuse_idle_comments(reader, junit, comments);
    FOR_EACH (fault, junit->program->diagnostics.all) report(reader, fault);
}
