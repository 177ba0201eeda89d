/* This takes checked programs to their outcomes. For each, it chooses the hooks that the suite's checks need
 * and emits its C, and once that is loaded, plans a job with a test for each case and runs it in the sandbox.
 * A batch of programs shares one C unit, and so libtcc's fixed cost, but each has its own child. */
#include "harness/worker/run/run.h"

#include "harness/worker/run/condition.h"
#include "harness/worker/run/design.h"
#include "harness/worker/run/kept_tests.h"
#include "harness/worker/run/second_tier.h"

#include <stdlib.h>

void start_unit(Worker *worker, Unit *unit) {
    unit_start(unit, &worker->arena, ++worker->unit_count);
    unit->library_has_symbol = library_has_symbol;
    unit->declarations.arena = unit->definitions.arena = &worker->text_arena;
}

/* A primitive, a box or a string never changes, so what is followed then is the parameter itself. */
static bool is_tracked_by_value(const Method *method, int parameter) {
    Type *type = method->parameters.items[parameter];
    return type_unboxed(type) != PRIMITIVE_NONE || type_is_known(type, KNOWN_STRING);
}

static void add_ban(Subject *subject, BanRecord record) {
    Universe *universe = &subject->worker->universe;
    Ban ban = {record.text, given_class(subject->program, record.top_level),
               record.member ? name_of(&universe->names, record.member) : NULL};
    if (!ban.symbol) return;
    if (record.nested) ban.symbol = class_entry(ban.symbol, name_of(&universe->names, record.nested))->nested;
    FOR_EACH (earlier, subject->translation.bans)
        if (strcmp(earlier.text, ban.text) == 0) return;
    PUSH(subject->arena, subject->translation.bans, ban);
}

/* The runtime asks for text and elements through methods that every class has anyway. */
static void choose_observers(Subject *subject) {
    FOR_EACH (view, subject->suite->views)
        if (!view.is_field && strcmp(view.name, "toString") != 0 &&
            strcmp(view.name, ITERATION_OBSERVER) != 0)
            PUSH(subject->arena, subject->translation.observers, view.name);
}

unsigned sites_counted_by(const SuitePlan *suite) {
    unsigned sites = 0;
    for (int index = 0; index < suite->methods.count; index++) {
        const TestedMethod *tested = &suite->methods.items[index];
        sites |= tested->sites | tested->forbidden.sites | tested->required.sites;
    }
    return sites;
}

static void choose_hooks(Subject *subject) {
    Translation *translation = &subject->translation;
    translation->hooks |= sites_counted_by(subject->suite);
    choose_observers(subject);
    translation->notes_cancelling =
        subject->suite != &subject->worker->suite || subject->assignment->alternative;
    translation->disturbs_rounding = subject->assignment && subject->assignment->disturbs_rounding;
    FOR_EACH (test, subject->suite->cases) {
        translation->disturbs_rounding |= test.rounding != 0;
        translation->stops_at_overflow |= test.stops_at_overflow;
        translation->notes_all_returns |= test.kind == CASE_SCENARIO;
    }
    for (int index = 0; index < subject->suite->methods.count; index++) {
        const TestedMethod *tested = &subject->suite->methods.items[index];
        Method *method = subject->entries[index].method;
        if (method) PUSH(subject->arena, translation->noted_returns, method);
        FOR_EACH (ban, tested->forbidden.library) add_ban(subject, ban);
        FOR_EACH (ban, tested->required.library) add_ban(subject, ban);
        if (!method || tested->tracked < 0 || tested->tracked >= method->parameters.count) continue;
        if (!is_tracked_by_value(method, tested->tracked))
            translation->notes_states = true;
        else
            PUSH(subject->arena, translation->tracked,
                 method->member->variables.items[tested->tracked]->variable);
    }
}

static void describe_designs(Subject *subject) {
    for (int index = 0; index < subject->suite->cases.count; index++) {
        int method = subject->suite->cases.items[index].method;
        Binding *binding = &subject->outcome.bindings.items[index];
        if (is_design_test(&subject->suite->methods.items[method]) && !binding->problem)
            binding->design = offered_design(subject, subject->entries[method].owner);
    }
}

/* Its table holds three functions for each method that it has, then one for each case that has a builder,
 * then its members, its links and its literals. */
void emit_subject(Unit *unit, Subject *subject) {
    TextList exports = {0};
    subject->unwritten = subject->translation;
    describe_designs(subject);
    choose_hooks(subject);
    unit_begin_program(unit, &subject->translation);
    if (subject->kept_tests && subject->translation.driven_classes.count)
        join_kept_tests(unit, subject);
    else
        unit_add_driven_classes(unit);
    for (int index = 0; index < subject->suite->methods.count; index++)
        if (subject->entries[index].method) unit_add_method(unit, subject->entries[index].method);
    unit_write_pending(unit);
    subject->outcome.called_site_count = subject->translation.sites.count;
    for (int index = 0; index < subject->suite->methods.count; index++) {
        EntryRequest entry = subject->entries[index];
        if (!entry.owner) continue;
        PUSH(subject->arena, exports, unit_add_preparation(unit, entry));
        PUSH(subject->arena, exports, entry.method ? unit_add_invocation(unit, entry.method) : NULL);
        PUSH(subject->arena, exports, entry.method ? unit_add_method(unit, entry.method) : NULL);
    }
    for (int index = 0; index < subject->suite->cases.count; index++)
        if (subject->builders[index])
            PUSH(subject->arena, exports, unit_add_method(unit, subject->builders[index]));
    subject->table = arena_format(subject->arena, "program%d", ++unit->next_number);
    unit_end_program(unit, subject->table, exports);
    subject->sketches = unit_sketch_loops(unit, &subject->worker->shared, &subject->has_suspect_loop);
    subject->outcome.suite.has_fractions = subject->translation.has_fractions;
    if (subject->translation.sites.count > MOST_SITES || subject->translation.static_count > MOST_STATICS)
        subject_fail(subject, STATUS_UNSUPPORTED, (Origin){-1, {0, 0}},
                     "the program has more code or static fields than assay can run");
}

/* The engine does the calling. A ban covers what runs before the test's own method, and a count does not. */
static Entry junit_entry(const Subject *subject, const TestedMethod *tested) {
    return (Entry){.kinds = "V",
                   .counts_set_up = has_metric(tested->checks.metrics, METRIC_FORBIDDEN) &&
                                    !has_upper_bound(&tested->checks),
                   .has_counts = tested->sites || tested->forbidden.sites || tested->required.sites ||
                                 tested->checks.metrics >> (METRIC_OUTPUT + 1) ||
                                 subject->translation.followed};
}

static Entry entry_for(Subject *subject, const TestedMethod *tested, const Method *method,
                       void *const *functions) {
    bool counts_set_up = has_metric(tested->checks.metrics, METRIC_FORBIDDEN) || tested->required.sites ||
                         has_upper_bound(&tested->checks);
    if (!method) return (Entry){.prepare = functions[0], .kinds = "V", .counts_set_up = counts_set_up};
    char *kinds = arena_allocate(&subject->worker->shared, (size_t)method->parameters.count + 2);
    kinds[0] = primitive_info[method->result->primitive].descriptor;
    for (int index = 0; index < method->parameters.count; index++)
        kinds[index + 1] = primitive_info[method->parameters.items[index]->primitive].descriptor;
    bool tracks_object = tested->tracked >= 0 && tested->tracked < method->parameters.count &&
                         !is_tracked_by_value(method, tested->tracked);
    return (Entry){.prepare = functions[0],
                   .invoke = functions[1],
                   .code = functions[2],
                   .kinds = kinds,
                   .tracked_slot = tracks_object ? tested->tracked + 1 : 0,
                   .reports_side_effects = has_metric(tested->checks.metrics, METRIC_SIDE_EFFECTS),
                   .counts_set_up = counts_set_up,
                   .is_main = tested->is_main};
}

/* The suite of a reference that is being read lies in memory that children do not inherit. */
static InputFile input_for(Subject *subject, const char *name, Bytes contents) {
    if (subject->suite == &subject->worker->suite) return (InputFile){name, contents.bytes, contents.size};
    Arena *shared = &subject->worker->shared;
    return (InputFile){arena_text(shared, name), arena_copy(shared, contents.bytes, contents.size),
                       contents.size};
}

static Test test_for(Subject *subject, int number, const Entry *entry, void *builder) {
    const TestCase *test = &subject->suite->cases.items[number];
    const TestedMethod *tested = &subject->suite->methods.items[test->method];
    InputFile *files =
        test->files.count ? NEW_ARRAY(&subject->worker->shared, InputFile, test->files.count) : NULL;
    for (int index = 0; index < test->files.count; index++)
        files[index] = input_for(subject, test->files.items[index].name, test->files.items[index].text);
    return (Test){
        .number = number,
        .entry = entry,
        .build = builder,
        .arguments = test->arguments.size && entry->kinds[1] ? test->arguments.bytes : NULL,
        .size = test->size,
        .starts_series = test->starts_series,
        .is_generated = test->is_generated,
        .stops_at_overflow = test->stops_at_overflow,
        .skips_call = test->kind == CASE_EXPECTED_VALUE,
        .step_limit = test->step_limit,
        .may_go_on = test->may_go_on,
        .depth_limit = tested->limits[LIMIT_DEPTH] ? (int)tested->limits[LIMIT_DEPTH] : DEEPEST_CALLS,
        .output_limit = (size_t)(tested->limits[LIMIT_OUTPUT] ? tested->limits[LIMIT_OUTPUT] : MOST_OUTPUT),
        .value_limit = test->value_limit,
        .held_megabytes = test->held_megabytes,
        .expects_collector = test->expects_collector,
        .chance_seed = test->chance_seed,
        .table_order = test->table_order,
        .rounding = test->rounding,
        .spares_round_numbers = test->spares_round_numbers,
        .input = input_for(subject, NULL, test->input),
        .files = files,
        .file_count = test->files.count,
        .is_junit = test->kind == CASE_JUNIT,
        .junit_test = test->kind == CASE_JUNIT ? subject->junit->places[number] : 0,
        .junit_set = test->junit.set,
        .later_step_limit = test->junit.later_step_limit,
        .is_hidden = test->is_hidden};
}

/* Each draw stands alone, whatever series its case is part of. Returns how many tests there now are. */
static int add_draws(Test *tests, int count, const Assignment *assignment) {
    for (int index = 0; index < count * assignment->draws; index++) {
        Test *test = &tests[index];
        *test = tests[index % count];
        test->starts_series = true;
        if (assignment->disturbs_rounding) {
            test->rounding = rounding_pattern(index / count);
            test->spares_round_numbers = true;
        } else {
            test->chance_seed = index + 1;
            test->is_redraw = true;
        }
    }
    return count * assignment->draws;
}

static void give_second_chance(Test *test, bool is_trusted) {
    if (test->step_limit < SECOND_CHANCE_STEPS) test->step_limit = SECOND_CHANCE_STEPS;
    test->may_go_on = true;
    test->is_trusted = is_trusted;
}

static void keep_retried(Subject *subject, const Test *all) {
    int count = 0, draws = subject->assignment->draws;
    Test *tests =
        NEW_ARRAY(&subject->worker->shared, Test, subject->assignment->retried.count * (draws ? draws : 1));
    FOR_EACH (number, subject->assignment->retried)
        for (int index = 0; index < subject->job.test_count; index++) {
            if (all[index].number != number) continue;
            tests[count] = all[index];
            if (!draws) give_second_chance(&tests[count], subject->assignment->is_trusted);
            count++;
        }
    subject->job.tests = tests;
    subject->job.test_count = draws ? add_draws(tests, count, subject->assignment) : count;
    subject->job.ends_at_first_stop = true;
}

/* A test that gets a second chance has already run out of steps once, so it is taken to be long. */
static long expected_steps(const Subject *subject) {
    enum { LONG_TEST = 60000000 };
    bool is_second_chance = subject->assignment->retried.count && !subject->assignment->draws;
    long steps = is_second_chance ? LONG_TEST : 0;
    for (int index = 0; index < subject->job.test_count; index++)
        steps += subject->suite->cases.items[subject->job.tests[index].number].expected_steps;
    return steps;
}

static const int *chains_of(Subject *subject) {
    const Translation *translation = &subject->translation;
    int *next = NEW_ARRAY(&subject->worker->shared, int, translation->sites.count);
    for (int site = 0; site < translation->sites.count; site++)
        next[site] = translation->sites.items[site].next_counted;
    return next;
}

static void give_script(Subject *subject) {
    ScriptWords script = subject->junit->script;
    subject->job.script = (const int32_t *)memcpy(NEW_ARRAY(&subject->worker->shared, int32_t, script.count),
                                                  script.items, (size_t)script.count * sizeof(int32_t));
    subject->job.script_length = script.count;
    if (subject->kept_tests) give_kept_tests(&subject->job, subject);
}

void plan_job(Subject *subject, void *const *table, Job options) {
    const SuitePlan *suite = subject->suite;
    Entry *entries = NEW_ARRAY(&subject->worker->shared, Entry, suite->methods.count);
    Test *tests = NEW_ARRAY(&subject->worker->shared, Test, suite->cases.count);
    Job *job = &subject->job;
    *job = options;
    for (int index = 0; index < suite->methods.count; index++) {
        if (is_junit_method(suite, &suite->methods.items[index]))
            entries[index] = junit_entry(subject, &suite->methods.items[index]);
        else if (subject->entries[index].owner)
            entries[index] =
                entry_for(subject, &suite->methods.items[index], subject->entries[index].method, table);
        if (subject->entries[index].owner) table += 3;
    }
    for (int index = 0; index < suite->cases.count; index++) {
        const TestCase *test = &suite->cases.items[index];
        if (subject->outcome.bindings.items[index].problem) continue;
        tests[job->test_count++] =
            test_for(subject, index, &entries[test->method], subject->builders[index] ? *table++ : NULL);
    }
    job->tests = tests;
    if (subject->translation.driven_classes.count) give_script(subject);
    job->provided_files = subject->worker->provided.data;
    job->provided_file_count = subject->worker->provided.data_count;
    if (job->provided_file_count) job->own_sites = subject_own_sites(subject);
    job->members = *table++;
    job->links = *table++;
    job->literals = (Literal *const *)table;
    job->site_count = subject->translation.sites.count;
    job->next_counted = subject->translation.shares_counts ? chains_of(subject) : NULL;
    job->sketches = job->has_streams ? NULL : subject->sketches;
    job->has_suspect_loop = job->sketches && subject->has_suspect_loop;
    job->static_count = subject->translation.static_count;
    job->sites = (subject->translation.catches && !job->hides_workings) || job->has_streams
                     ? subject_site_infos(subject)
                     : NULL;
    if (subject->assignment->retried.count) keep_retried(subject, tests);
    job->sampling.expected_steps = expected_steps(subject);
}

/* JUnit's assertions catch exceptions too, so its tests can read the message of a NullPointerException. Few
 * runs meet one, and describing the sites takes time, so that is done only for those, in a second run. */
static bool may_need_null_messages(const Subject *subject) {
    if (subject->job.sites || subject->job.hides_workings) return false;
    FOR_EACH (source, subject->junit_sources)
        if (memmem(source->text, (size_t)source->size, "Message", strlen("Message"))) return true;
    return false;
}

static void run_subject(Subject *subject, Buffer *record) {
    JobEnd end = {0};
    record->size = 0;
    const char *problem = subject->job.test_count ? run_on_best_tier(subject, record, &end) : NULL;
    if (!problem && end.met_null && may_need_null_messages(subject)) {
        subject->job.sites = subject_site_infos(subject);
        run_subject(subject, record);
        return;
    }
    subject->outcome.shortage = end.shortage;
    if (problem)
        subject_fail(subject, STATUS_ERROR, (Origin){-1, {0, 0}}, problem);
    else
        subject->outcome.record = (Bytes){record->bytes, record->size};
    subject_describe_sites(subject, end.met_null);
}

/* Every job is planned before the first fork, since after one each page that is written must be copied. */
Loaded *load_subjects(Worker *worker, Subject *subjects, int count, Job options) {
    Unit unit;
    start_unit(worker, &unit);
    for (int index = 0; index < count; index++) {
        if (is_sound(&subjects[index])) enter_conditions(&subjects[index]);
        if (is_sound(&subjects[index])) emit_subject(&unit, &subjects[index]);
    }
    Loaded *loaded = unit.definitions.size ? loader_load(&unit) : NULL;
    /* The judge finds the guilty one by sending the others again, one at a time. */
    if (unit.definitions.size && !loaded) abort();
    for (int index = 0; index < count; index++)
        if (is_sound(&subjects[index]))
            plan_job(&subjects[index], loader_table(loaded, subjects[index].table), options);
    return loaded;
}

void execute(Worker *worker, Subject *subjects, int count, Job options) {
    Loaded *loaded = load_subjects(worker, subjects, count, options);
    Buffer record = {.arena = &worker->arena};
    sandbox_pin(&worker->sandbox, count > 1);
    for (int index = 0; index < count; index++) {
        if (is_sound(&subjects[index])) run_subject(&subjects[index], &record);
        subject_answer(&subjects[index]);
    }
    sandbox_pin(&worker->sandbox, false);
    worker_flush(worker);
    if (loaded) loader_unload(loaded);
}
