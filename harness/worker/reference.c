/* Reads a reference's annotations into a suite, and runs the reference on it. */
#include "harness/worker/reader.h"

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

static int class_index(const Reader *reader, const ClassSymbol *symbol) {
    int index = 0;
    while (reader->classes.items[index] != symbol) index++;
    return index;
}

static TestedMethod describe_tested(Reader *reader, ClassSymbol *host, Method *method) {
    Checker checker = checker_for_class(host);
    TestedMethod tested = {.owner = class_index(reader, host),
                           .is_void = true,
                           .tracked = -1,
                           .tolerance = -1,
                           .checks = {.metrics = 1U << METRIC_RESULT}};
    if (!method) return tested;
    tested.name = method->name->text;
    tested.signature = describe_method(&checker, method);
    tested.result = type_key(&checker, method->result, reader->classes);
    tested.is_void = method->result == TYPE_OF(VOID);
    tested.is_main = is_main_method(method);
    FOR_EACH (type, method->parameters)
        PUSH(reader->arena, tested.parameters, type_key(&checker, type, reader->classes));
    FOR_EACH (parameter, method->member->variables)
        PUSH(reader->arena, tested.parameter_names, parameter->name->text);
    return tested;
}

/* A comment's calls and its scenarios share its checks, but are tested apart: one on the method, one on its
 * class. */
static int add_tested(Comment *comment, bool for_scenarios) {
    Reader *reader = comment->reader;
    TestedMethod tested = comment->tested;
    EntryRequest entry = {.owner = comment->host};
    const char *problem = for_scenarios ? NULL
                          : comment->method->member->body
                              ? match_entry(reader->subject, comment->method, comment->host, &entry)
                              : "an abstract method cannot be tested";
    if (problem) complain(reader, comment->method->member->name_span, "%s", problem);
    if (for_scenarios) {
        tested = (TestedMethod){.owner = tested.owner,
                                .is_void = true,
                                .checks = tested.checks,
                                .sites = tested.sites,
                                .tracked = -1,
                                .bans = tested.bans,
                                .wants_exact_output = tested.wants_exact_output,
                                .tolerance = tested.tolerance,
                                .step_limit = tested.step_limit,
                                .depth_limit = tested.depth_limit,
                                .output_limit = tested.output_limit};
        tested.checks.metrics &= ~(1U << METRIC_SIDE_EFFECTS | 1U << METRIC_ARGUMENT_STATES);
    } else if (tested.is_void && !tested.is_main) {
        tested.checks.metrics |= 1U << METRIC_SIDE_EFFECTS;
    }
    PUSH(reader->arena, reader->suite->methods, tested);
    PUSH(reader->arena, reader->entries, entry);
    return reader->suite->methods.count - 1;
}

static void assign_cases(Comment *comment, int first_case) {
    SuitePlan *suite = comment->reader->suite;
    for (int for_scenarios = 0; for_scenarios < 2; for_scenarios++) {
        int method = -1;
        for (int index = first_case; index < suite->cases.count; index++) {
            TestCase *each = &suite->cases.items[index];
            if ((each->kind == CASE_SCENARIO) != for_scenarios) continue;
            each->method = method = method < 0 ? add_tested(comment, for_scenarios) : method;
            if (comment->tested.step_limit && each->kind != CASE_SIZED)
                each->step_limit = comment->tested.step_limit;
        }
    }
}

/* The grammar lets any annotation have any of the special forms. */
static bool has_right_form(Reader *reader, const Annotation *annotation) {
    const char *extra = annotation->body && !name_is(annotation->name, "Scenario") ? "a block"
                        : (annotation->qualifier || annotation->is_percentage) && !takes_threshold(annotation)
                            ? "a threshold"
                            : NULL;
    if (extra) complain(reader, annotation->span, "`@%s` cannot have %s", annotation->name->text, extra);
    return !extra;
}

static bool is_picked(const Comment *comment) {
    const char *filter = comment->reader->request->method_filter;
    if (comment->reader->target) return comment->specification->member == comment->reader->target;
    return comment->method ? filter_picks(filter, comment->method)
                           : !filter || name_is(comment->host->name, filter);
}

/* A series compares only results, side effects and growth, so any other check would be ignored without a
 * word. */
static bool has_idle_checks(const Comment *comment, int first_case) {
    const SuitePlan *suite = comment->reader->suite;
    for (int index = first_case; index < suite->cases.count; index++)
        if (suite->cases.items[index].kind != CASE_SIZED) return false;
    /* An assumption alone is for `explore` and `duel`. */
    return (first_case == suite->cases.count && !comment->assumption) ||
           comment->tested.checks.metrics & ~(1U << METRIC_RESULT | 1U << METRIC_SIDE_EFFECTS);
}

static void read_comment(Reader *reader, const Specification *specification) {
    Method *method = specification->member->method;
    ClassSymbol *host = method ? method->owner : specification->member->class_node->symbol;
    Comment comment = {reader,
                       specification,
                       host,
                       method,
                       describe_tested(reader, host, method),
                       .first_test = reader->suite->tests.count};
    int first_case = reader->suite->cases.count;
    if (!is_picked(&comment)) return;
    read_assumptions(&comment);
    FOR_EACH (annotation, specification->annotations)
        if (has_right_form(reader, annotation) && !read_test_part(&comment, annotation) &&
            !read_setting(&comment, annotation) && !name_is(annotation->name, "Assume"))
            report_unknown_annotation(reader, annotation);
    comment.tested.checks.metrics |= reader->request->metrics;
    if (reader->target && !has_complaints(reader)) read_rows(&comment);
    if (has_idle_checks(&comment, first_case) && !has_complaints(reader) && !reader->target)
        complain(reader, specification->annotations.items[0]->span,
                 "`%s` has checks, but no `@%s` to run them on", specification->member->name->text,
                 method ? "Test" : "Scenario");
    FOR_EACH (annotation, specification->annotations)
        if (!method && name_is(annotation->name, "CheckSideEffects"))
            complain(reader, annotation->span, "`@CheckSideEffects` belongs in the comment before a method");
    if (!has_complaints(reader)) assign_cases(&comment, first_case);
}

/* ---- Fixtures, alternatives and incorrect versions, whose comments hold nothing else. */

static bool has_role(Reader *reader, const Specification *specification, const char *role) {
    FOR_EACH (annotation, specification->annotations) {
        if (!name_is(annotation->name, role)) continue;
        if (specification->annotations.count > 1)
            complain(reader, annotation->span, "`@%s` cannot share its comment with other annotations", role);
        return true;
    }
    return false;
}

static void read_fixture(Reader *reader, const Specification *specification) {
    const Annotation *annotation = specification->annotations.items[0];
    if (specification->member->kind != MEMBER_METHOD || annotation->arguments.count)
        complain(reader, annotation->span, "`@Fixture` stands before a method, and takes no arguments");
    else
        PUSH(reader->arena, reader->fixtures, specification->member);
}

static bool takes_same(Reader *reader, const Method *method, const Method *other) {
    Checker checker = checker_for_file(reader->subject->program->files.items[0]);
    return same_erasures(&checker, method->parameters, other->parameters);
}

static void read_alternative(Reader *reader, const Specification *specification) {
    const Annotation *annotation = specification->annotations.items[0];
    const Expression *name = annotation->arguments.count == 1 ? annotation->arguments.items[0] : NULL;
    const Method *method = specification->member->method;
    Alternative alternative = {
        specification->member->name->text,
        -1,
        -1,
        class_index(reader, method ? method->owner : specification->member->class_node->symbol),
        name_is(annotation->name, "Incorrect"),
        subject_origin(reader->subject, reader->file->source, annotation->span)};
    for (int index = 0; name && name->kind == EXPRESSION_NAME && index < reader->entries.count; index++) {
        const EntryRequest *entry = &reader->entries.items[index];
        bool is_target = method ? entry->method && entry->method->name == name->access.name &&
                                      takes_same(reader, method, entry->method)
                                : entry->owner->name == name->access.name;
        if (!is_target) continue;
        alternative.method = method ? index : -1;
        alternative.target = class_index(reader, entry->owner);
    }
    if (alternative.target < 0 && !reader->request->method_filter && !reader->target)
        complain(reader, annotation->span,
                 method ? "`@%s` takes the name of a tested method with the same parameter types"
                        : "`@%s` takes the name of a tested class",
                 annotation->name->text);
    /* One for a method that was not picked is no accepted way, but keeps its place so that the numbers hold.
     */
    alternative.is_incorrect |= alternative.target < 0;
    FOR_EACH (other, reader->suite->alternatives)
        if (!other.is_incorrect && !alternative.is_incorrect && other.target == alternative.target &&
            (other.method < 0) != (alternative.method < 0))
            complain(reader, annotation->span,
                     "a class cannot have alternatives both as a whole and for its methods");
    PUSH(reader->arena, reader->suite->alternatives, alternative);
    /* An empty name keeps a submission's class from being paired with it. */
    if (!method) reader->suite->classes.items[alternative.owner].name = "";
}

static void read_file(Reader *reader, const File *file, SpecificationList specifications, bool alternatives) {
    reader->file = file;
    reader->imports = imports_for_tests(reader);
    reader->fixtures.count = 0;
    FOR_EACH (specification, specifications)
        if (!alternatives && has_role(reader, &specification, "Fixture"))
            read_fixture(reader, &specification);
    FOR_EACH (specification, specifications) {
        bool is_alternative =
            has_role(reader, &specification, "Alternative") || has_role(reader, &specification, "Incorrect");
        if (is_alternative && alternatives && !has_complaints(reader))
            read_alternative(reader, &specification);
        if (!is_alternative && !alternatives && !has_role(reader, &specification, "Fixture"))
            read_comment(reader, &specification);
    }
}

/* ---- */

static void describe_classes(Reader *reader) {
    FOR_EACH (symbol, reader->subject->program->classes) {
        if (symbol->is_local) continue;
        ReferenceClass described = {.name = symbol->name->text};
        FOR_EACH (field, symbol->fields)
            if (!is_static(field->modifiers)) PUSH(reader->arena, described.fields, field->name->text);
        FOR_EACH (method, symbol->methods)
            if (!(method->modifiers & (MODIFIER_PRIVATE | MODIFIER_STATIC)))
                PUSH(reader->arena, described.methods, method->name->text);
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

static void read_files(Reader *reader) {
    Program *program = reader->subject->program;
    add_test_names(reader);
    add_setting_names(reader);
    PUSH(reader->arena, reader->known, "Fixture");
    PUSH(reader->arena, reader->known, "Alternative");
    PUSH(reader->arena, reader->known, "Incorrect");
    PUSH(reader->arena, reader->known, "Assume");
    PUSH(reader->arena, reader->known, NULL);
    LIST(SpecificationList) found = {0};
    FOR_EACH (file, program->files)
        PUSH(reader->arena, found,
             specification_read(program_parse_context(program), file->node, reader->known.items));
    if (reader->request->explores && !choose_target(reader, found.items)) return;
    for (int alternatives = 0; alternatives < 2; alternatives++)
        for (int index = 0; index < found.count; index++)
            read_file(reader, program->files.items[index], found.items[index], alternatives);
}

static void append_expected_cases(Reader *reader) {
    SuitePlan *suite = reader->suite;
    for (int index = 0; index < suite->tests.count; index++)
        if (suite->tests.items[index].expected_case)
            suite->tests.items[index].expected_case += suite->cases.count - 1;
    FOR_EACH (each, reader->expected_cases) PUSH(reader->arena, suite->cases, each);
    FOR_EACH (builder, reader->expected_builders) PUSH(reader->arena, reader->builders, builder);
}

static void read_suite(Subject *subject, const Request *request) {
    const char *filter = request->method_filter;
    Reader reader = {
        .subject = subject, .arena = subject->arena, .suite = &subject->outcome.suite, .request = request};
    describe_classes(&reader);
    read_files(&reader);
    append_expected_cases(&reader);
    subject_take_diagnostics(subject);
    if (is_sound(subject) && !reader.suite->tests.count)
        subject_fail(
            subject, STATUS_COMPILE_ERROR, (Origin){-1, {0, 0}},
            filter ? arena_format(subject->arena, "the reference has no tested method or class named `%s`",
                                  filter)
                   : "the reference has no tests: put `@Test(arguments)` in the comment before a method");
    subject->suite = reader.suite;
    subject->entries = reader.entries.items;
    subject->builders = reader.builders.items;
    for (int index = 0; index < reader.suite->cases.count; index++)
        PUSH(subject->arena, subject->outcome.bindings, ((Binding){.origin = {.file = -1}}));
}

void serve_reference(Worker *worker, const Request *request) {
    Subject subject;
    subject_start(&subject, worker, &request->assignments.items[0]);
    if (is_sound(&subject)) read_suite(&subject, request);
    subject_apply_options(&subject, request);
    if (subject.only_describes)
        subject_answer(&subject);
    else
        execute(worker, &subject, 1, (Job){.reports_arguments = true});
}
