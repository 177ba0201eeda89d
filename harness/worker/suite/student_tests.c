/* This answers REQUEST_STUDENT_TESTS, which runs a student's JUnit tests on versions of the reference. Each
 * assignment is one version, and the request's suite holds the student's files as its JUnit files.
 *
 * If that suite has no cases, the tests are to be found. The outcome's suite then has the files that they
 * need, a case and a test for each method, and a run of those that have parameter sets which names the sets.
 * Its origins count the request's files. Otherwise the cases are run on each version, with the assignment's
 * `draws` as the seed of chance. Unless sites are counted, a run ends with the first test that fails. */
#include "harness/worker/suite/reader.h"

#include "harness/worker/run/kept_tests.h"
#include "harness/worker/subject/provided.h"
#include "translate/check/stubs.h"
#include "translate/check/top_level.h"

static SourceList sources_of(Arena *arena, SourceFileList files) {
    SourceList sources = {0};
    FOR_EACH (file, files)
        PUSH(arena, sources, source_new(arena, file.name, file.text.bytes, (int)file.text.size));
    return sources;
}

/* ---- Which of the student's files are needed */

static bool is_copy(const Subject *subject, const char *package, const char *name) {
    const Provided *provided = subject->worker->universe.provided;
    FOR_EACH (symbol, subject->program->classes)
        if (!symbol->outer && symbol->name && name_is(symbol->name, name)) return true;
    return provided && provided_replacement(provided, package, name);
}

/* The tests must reach the reference's class, and not the student's own of that name. */
static const Source *without_copies(Subject *subject, const Source *source) {
    Arena *arena = subject->arena;
    TopLevel top_level = top_level_of(arena, arena, source->text, source->size);
    char *text = arena_copy(arena, source->text, (size_t)source->size);
    int copies = 0;
    FOR_EACH (declared, top_level.classes) {
        if (!is_copy(subject, top_level.package, declared.name)) continue;
        blank_out(text, declared.span);
        copies++;
    }
    return copies && copies == top_level.classes.count ? emptied_source(subject, source)
                                                       : source_new(arena, source->name, text, source->size);
}

static bool has_twin(SourceList sources, const Source *source) {
    FOR_EACH (each, sources)
        if (each->size == source->size && memcmp(each->text, source->text, (size_t)source->size) == 0)
            return true;
    return false;
}

/* The files with tests, and those whose classes they name. */
static SourceList needed_sources(Subject *subject, SourceList all) {
    Arena *arena = subject->arena;
    Table *names = &subject->worker->universe.names;
    Subject student = {
        .worker = subject->worker, .arena = arena, .assignment = &(Assignment){.files.count = all.count}};
    SourceList earlier = {all.items, 0, 0};
    for (; earlier.count < all.count; earlier.count++) {
        const Source *source = all.items[earlier.count];
        PUSH(arena, student.sources,
             has_twin(earlier, source) ? emptied_source(subject, source) : without_copies(subject, source));
    }
    take_junit_files(&student);
    SourceList needed = student.junit_sources;
    LIST(Outline) others = {0};
    FOR_EACH (source, student.sources) PUSH(arena, others, outline_of(arena, names, source));
    for (int index = 0; index < needed.count; index++) {
        Outline user = outline_of(arena, names, needed.items[index]);
        FOR_EACH (other, others)
            FOR_EACH (name, other.top_level)
                if (has_word(&user.words, name) && !has_word(&user.classes, name) &&
                    !is_among_sources(needed, other.source))
                    PUSH(arena, needed, other.source);
    }
    return needed;
}

/* ---- Finding the tests */

static Origin origin_among(SourceFileList files, const Source *source, Span span) {
    int file = files.count - 1;
    while (file >= 0 && (!source || strcmp(files.items[file].name, source->name) != 0)) file--;
    return (Origin){file, span};
}

/* A hint could name what is private in the reference. */
static Binding binding_for(SourceFileList files, const Diagnostic *fault) {
    return (Binding){.origin = origin_among(files, fault->source, fault->span),
                     .problem = fault->message,
                     .is_unsupported = fault->severity == SEVERITY_UNSUPPORTED && !fault->fails_test};
}

/* Of two versions of a class the compiler would keep the first, which may well be an old one. */
static void doubt_versions(Subject *subject, SourceFileList files, BindingList *troubles) {
    Arena *arena = subject->arena;
    Table declared = {.arena = arena};
    FOR_EACH (source, subject->junit_sources) {
        TopLevel top_level = top_level_of(arena, arena, source->text, source->size);
        FOR_EACH (each, top_level.classes) {
            const char *name = arena_format(arena, "%s.%s", top_level.package, each.name);
            TableEntry *entry = table_entry(&declared, name, strlen(name));
            if (entry->value && entry->value != source)
                PUSH(arena, *troubles,
                     undecided(origin_among(files, source, each.name_span),
                               arena_format(arena,
                                            "%s has another `%s`, and either could be the one that is meant",
                                            ((const Source *)entry->value)->name, each.name)));
            entry->value = (void *)source;
        }
    }
}

/* Web-CAT has a `TestCase` of its own, in the package `student`. */
static bool names_other_framework(const Outline *file, const Name *name) {
    if (name_is(name, "testng")) return true;
    return name_is(name, "TestCase") && has_word(&file->words, "student") && !has_word(&file->words, "junit");
}

/* Such tests would otherwise count as none. */
static void doubt_frameworks(Subject *subject, SourceFileList files, BindingList *troubles) {
    FOR_EACH (source, sources_of(subject->arena, files)) {
        Outline file = outline_of(subject->arena, &subject->worker->universe.names, source);
        FOR_EACH (token, file.tokens)
            if (token.name && !troubles->count && names_other_framework(&file, token.name))
                PUSH(subject->arena, *troubles,
                     undecided(origin_among(files, source, token.span),
                               "these tests are written for a framework other than JUnit"));
    }
}

/* A file that no stub can mend costs only its own tests. Returns why each such file was left out. */
static void check_what_compiles(Subject *subject, SourceFileList files, BindingList *troubles) {
    for (bool is_smaller = true; is_smaller;) {
        subject->junit = check_junit_files(subject);
        const Diagnostics *diagnostics = &subject->junit->program->diagnostics;
        if (!diagnostics->reported) return;
        const Diagnostic *first = diagnostics->all.items[0];
        SourceList rest = {0};
        FOR_EACH (source, subject->junit_sources)
            if (!first->source || strcmp(source->name, first->source->name) != 0)
                PUSH(subject->arena, rest, source);
        is_smaller = rest.count < subject->junit_sources.count;
        subject->junit_sources = rest;
        PUSH(subject->arena, *troubles, binding_for(files, first));
        LAST(*troubles).is_unsupported |= !is_smaller;
    }
}

/* An incorrect class that extends the right one would be known by that alone. */
static void doubt_superclasses(Subject *subject, SourceFileList files, BindingList *troubles) {
    FOR_EACH (source, subject->junit_sources)
        FOR_EACH (token, outline_of(subject->arena, &subject->worker->universe.names, source).tokens)
            if (token.name && name_is(token.name, "getSuperclass"))
                PUSH(subject->arena, *troubles,
                     undecided(origin_among(files, source, token.span),
                               "`getSuperclass` looks at how a class is written, and not at what it does"));
}

/* Whatever may have kept a test from being found, or from running as JUnit would run it. */
static void list_doubts(Subject *subject, SourceFileList files, BindingList *troubles) {
    const JUnitSuite *junit = subject->junit;
    FOR_EACH (problem, junit->problems.all)
        PUSH(subject->arena, *troubles,
             undecided(origin_among(files, problem->source, problem->span), problem->message));
    if (junit->program->diagnostics.reported) return;
    FOR_EACH (file, junit->program->files)
        FOR_EACH (use, file->node->annotation_uses)
            if (use->missing) PUSH(subject->arena, *troubles, binding_for(files, use->missing));
    FOR_EACH (fault, junit->program->stubs->faults)
        if (!junit->tests.count) PUSH(subject->arena, *troubles, binding_for(files, fault));
    doubt_superclasses(subject, files, troubles);
}

static void describe_tests(Subject *subject, SourceFileList files, SuitePlan *plan) {
    FOR_EACH (source, subject->junit_sources)
        PUSH(subject->arena, plan->junit_files,
             ((SourceFile){source->name, {source->text, (size_t)source->size}}));
    FOR_EACH (test, subject->junit->tests) {
        PUSH(subject->arena, plan->tests,
             ((TestSpecification){.name = arena_format(subject->arena, "%s.%s", test.group->name->text,
                                                       test.method.member->name->text),
                                  .origin = origin_among(files, test.method.owner->file->source,
                                                         test.method.member->name_span)}));
        PUSH(subject->arena, plan->cases,
             ((TestCase){.kind = CASE_JUNIT,
                         .step_limit = STUDENT_TEST_STEPS,
                         .value_limit = LARGEST_REFERENCE_VALUE,
                         .junit = {.key = test.key,
                                   .set = test.has_sets ? JUNIT_LIST_SETS : JUNIT_ALL_SETS,
                                   .later_step_limit = LATER_STUDENT_TEST_STEPS}}));
    }
}

/* ---- Running them */

static void adopt_plan(Subject *subject, SuitePlan *plan, unsigned sites) {
    Arena *arena = subject->arena;
    PUSH(arena, plan->classes, ((ReferenceClass){.name = "", .is_test = true}));
    FOR_EACH (symbol, subject->program->classes)
        if (!symbol->is_local) PUSH(arena, plan->classes, ((ReferenceClass){.name = symbol->name->text}));
    /* What runs before a test's own method is reported only for a ban. */
    PUSH(arena, plan->methods,
         ((TestedMethod){.is_void = true,
                         .tracked = -1,
                         .sites = sites,
                         .checks.metrics = sites ? 1U << METRIC_FORBIDDEN : 0}));
    /* A test that only just fits the stack on the solution must still fit on a bug. */
    if (sites) LAST(plan->methods).limits[LIMIT_DEPTH] = DEEPEST_CALLS / 2;
    subject->suite = plan;
    subject->translation.blinds_tests = true;
    subject->entries = NEW(arena, EntryRequest);
    subject->builders = NEW_ARRAY(arena, Method *, plan->cases.count);
    subject->outcome.bindings.items =
        NEW_ARRAY(arena, Binding, subject->outcome.bindings.count = plan->cases.count);
}

static void find_tests(Subject *subject, SourceFileList files) {
    SuitePlan *plan = &subject->outcome.suite;
    BindingList troubles = {0};
    subject->junit_sources = needed_sources(subject, sources_of(subject->arena, files));
    doubt_versions(subject, files, &troubles);
    if (!subject->junit_sources.count) doubt_frameworks(subject, files, &troubles);
    if (!subject->junit_sources.count || troubles.count) {
        FOR_EACH (trouble, troubles) PUSH(subject->arena, subject->outcome.bindings, trouble);
        subject->only_describes = true;
        return;
    }
    check_what_compiles(subject, files, &troubles);
    list_doubts(subject, files, &troubles);
    describe_tests(subject, files, plan);
    adopt_plan(subject, plan, 0);
    bind_junit_cases(subject);
    bool has_sets = false;
    for (int index = 0; index < plan->cases.count; index++) {
        const JUnitTest *test = &subject->junit->tests.items[index];
        if (test->fault) subject->outcome.bindings.items[index] = binding_for(files, test->fault);
        if (!test->fault && !test->has_sets) subject->outcome.bindings.items[index].problem = "";
        has_sets |= !test->fault && test->has_sets;
    }
    subject->only_describes = !has_sets;
    subject->outcome.bindings.capacity = subject->outcome.bindings.count;
    FOR_EACH (trouble, troubles) PUSH(subject->arena, subject->outcome.bindings, trouble);
}

static void prepare_run(Subject *subject, const Request *request) {
    SuitePlan *plan = NEW(subject->arena, SuitePlan);
    FOR_EACH (each, request->suite.cases) {
        each.chance_seed = subject->assignment->draws;
        PUSH(subject->arena, plan->cases, each);
    }
    subject->junit_sources = sources_of(subject->arena, request->suite.junit_files);
    adopt_plan(subject, plan, request->sites);
    use_kept_tests(subject, request->assignments.count > 1);
    bind_junit_cases(subject);
}

void serve_student_tests(Worker *worker, const Request *request) {
    int count = request->assignments.count;
    Subject *subjects = NEW_ARRAY(&worker->arena, Subject, count);
    /* The versions of one request share their compiled tests. The next request may be another student's. */
    forget_kept_tests(worker);
    for (int index = 0; index < count; index++) {
        Subject *subject = &subjects[index];
        subject_start(subject, worker, &request->assignments.items[index]);
        subject->junit_places.count = 0;
        if (is_sound(subject) && request->suite.cases.count) prepare_run(subject, request);
        if (is_sound(subject) && !request->suite.cases.count) find_tests(subject, request->suite.junit_files);
    }
    if (subjects->only_describes)
        subject_answer(subjects);
    else
        execute(worker, subjects, count,
                (Job){.hides_workings = true,
                      .ends_at_first_failure = request->suite.cases.count && !request->sites});
    forget_kept_tests(worker);
}
