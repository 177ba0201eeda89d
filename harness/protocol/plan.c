/* The reference's worker sends the judge a SuitePlan, and the judge passes the cases on to the workers that
 * run submissions. Each function here lists the members of one structure, and serves both to write it and to
 * read it, as wire.h explains. A member that is not listed does not reach the other process. The tables of
 * metrics and of limits are defined here too. */
#include "harness/protocol/plan.h"

#define AS_METRIC_INFO(name, ...) {__VA_ARGS__},
const MetricInfo metric_info[] = {METRICS(AS_METRIC_INFO)};

const LimitInfo limit_info[] = {[LIMIT_STEPS] = {"steps", "step limit", 1000, 10 * REFERENCE_STEPS},
                                [LIMIT_DEPTH] = {"depth", "depth limit", 100, DEEPEST_CALLS},
                                [LIMIT_OUTPUT] = {"output", "output limit", 1, LARGEST_OUTPUT_LIMIT}};

static void wire_type_key(Wire *wire, TypeKey *key) {
    wire_text(wire, &key->name);
    WIRE(wire, key->own_class);
    WIRE(wire, key->dimensions);
}

void wire_file(Wire *wire, SourceFile *file) {
    wire_text(wire, &file->name);
    wire_bytes(wire, &file->text);
}

static void wire_class(Wire *wire, ReferenceClass *each) {
    wire_text(wire, &each->name);
    WIRE_LIST(wire, each->fields, wire_text);
    WIRE_LIST(wire, each->methods, wire_text);
    wire_text(wire, &each->extended_exception);
    WIRE(wire, each->grades_what_compiles);
    WIRE(wire, each->is_test);
}

static void wire_view(Wire *wire, View *view) {
    wire_text(wire, &view->owner);
    wire_text(wire, &view->name);
    wire_text(wire, &view->ordering);
    WIRE_LIST(wire, view->reads, wire_text);
    WIRE(wire, view->is_field);
    WIRE(wire, view->sees_all);
}

static void wire_step_ordering(Wire *wire, StepOrdering *step) {
    WIRE(wire, step->start);
    wire_text(wire, &step->ordering);
}

static void wire_ban(Wire *wire, BanRecord *ban) {
    wire_text(wire, &ban->text);
    wire_text(wire, &ban->top_level);
    wire_text(wire, &ban->nested);
    wire_text(wire, &ban->member);
}

static void wire_constructs(Wire *wire, Constructs *constructs) {
    WIRE(wire, constructs->sites);
    WIRE_LIST(wire, constructs->library, wire_ban);
}

void wire_declaration(Wire *wire, Declaration *declaration) {
    wire_text(wire, &declaration->key);
    wire_text(wire, &declaration->text);
    wire_text(wire, &declaration->name);
    WIRE(wire, declaration->origin);
    WIRE(wire, declaration->is_field);
    WIRE(wire, declaration->is_enum_constant);
}

static void wire_acceptance(Wire *wire, Acceptance *acceptance) {
    WIRE(wire, acceptance->is_present);
    if (!acceptance->is_present) return;
    wire_text(wire, &acceptance->annotation);
    wire_text(wire, &acceptance->context);
    WIRE(wire, acceptance->origin);
    WIRE(wire, acceptance->is_tried);
}

static void wire_method(Wire *wire, TestedMethod *method) {
    wire_text(wire, &method->name);
    wire_text(wire, &method->signature);
    WIRE(wire, method->owner);
    WIRE_LIST(wire, method->parameters, wire_type_key);
    wire_type_key(wire, &method->result);
    WIRE_LIST(wire, method->parameter_names, wire_text);
    wire_text(wire, &method->result_ordering);
    WIRE_LIST(wire, method->parameter_orderings, wire_text);
    WIRE(wire, method->is_void);
    WIRE(wire, method->is_main);
    WIRE(wire, method->checks);
    WIRE(wire, method->sites);
    WIRE(wire, method->tracked);
    wire_constructs(wire, &method->forbidden);
    wire_constructs(wire, &method->required);
    WIRE(wire, method->first_test);
    WIRE(wire, method->wants_exact_output);
    WIRE(wire, method->compares_messages);
    WIRE(wire, method->ignored_in_output);
    WIRE(wire, method->credit);
    wire_acceptance(wire, &method->acceptance);
    WIRE(wire, method->tolerance);
    WIRE(wire, method->limits);
}

void wire_case(Wire *wire, TestCase *each) {
    WIRE(wire, each->kind);
    WIRE(wire, each->method);
    wire_bytes(wire, &each->arguments);
    wire_text(wire, &each->annotation);
    WIRE(wire, each->context);
    WIRE(wire, each->size);
    WIRE(wire, each->starts_series);
    WIRE(wire, each->is_generated);
    WIRE(wire, each->is_small);
    WIRE(wire, each->is_degenerate);
    WIRE(wire, each->has_set_up);
    WIRE(wire, each->is_hidden);
    WIRE(wire, each->step_limit);
    WIRE(wire, each->may_go_on);
    WIRE(wire, each->expected_steps);
    WIRE(wire, each->value_limit);
    WIRE(wire, each->held_megabytes);
    WIRE(wire, each->expects_collector);
    WIRE(wire, each->chance_seed);
    WIRE(wire, each->table_order);
    WIRE(wire, each->rounding);
    WIRE(wire, each->spares_round_numbers);
    WIRE(wire, each->stops_at_overflow);
    WIRE_LIST(wire, each->step_orderings, wire_step_ordering);
    wire_bytes(wire, &each->input);
    WIRE_LIST(wire, each->files, wire_file);
    wire_text(wire, &each->junit.key);
    WIRE(wire, each->junit.file);
    WIRE(wire, each->junit.set);
    WIRE(wire, each->junit.later_step_limit);
}

static void wire_measure(Wire *wire, Measure *measure) { WIRE(wire, *measure); }

static void wire_passage(Wire *wire, Passage *passage) {
    WIRE(wire, passage->place);
    wire_text(wire, &passage->text);
}

static void wire_incorrect_way(Wire *wire, IncorrectWay *way) {
    wire_passage(wire, &way->name);
    WIRE_LIST(wire, way->edits, wire_passage);
}

static void wire_graded_class(Wire *wire, GradedClass *graded) {
    WIRE(wire, graded->place);
    WIRE_LIST(wire, graded->probes, wire_passage);
    WIRE_LIST(wire, graded->versions, wire_passage);
    WIRE_LIST(wire, graded->ways, wire_incorrect_way);
    WIRE_LIST(wire, graded->unseen_fields, wire_text);
}

static void wire_test(Wire *wire, TestSpecification *test) {
    WIRE(wire, test->origin);
    WIRE(wire, test->first_case);
    WIRE(wire, test->case_count);
    wire_text(wire, &test->name);
    wire_text(wire, &test->hint);
    WIRE(wire, test->points);
    WIRE(wire, test->is_hidden);
    WIRE(wire, test->uses_reference_code);
    WIRE(wire, test->expectation_origin);
    WIRE(wire, test->expected_case);
    wire_text(wire, &test->expected_exception);
    WIRE_LIST(wire, test->measures, wire_measure);
    WIRE(wire, test->is_generated);
    wire_domain(wire, &test->domain);
    wire_text(wire, &test->assumption);
    WIRE_LIST(wire, test->design, wire_declaration);
    wire_graded_class(wire, &test->graded);
}

static void wire_alternative(Wire *wire, Alternative *alternative) {
    wire_text(wire, &alternative->name);
    WIRE(wire, alternative->method);
    WIRE(wire, alternative->target);
    WIRE(wire, alternative->owner);
    WIRE(wire, alternative->is_incorrect);
    WIRE(wire, alternative->origin);
}

void wire_suite(Wire *wire, SuitePlan *suite) {
    WIRE_LIST(wire, suite->classes, wire_class);
    WIRE_LIST(wire, suite->methods, wire_method);
    WIRE_LIST(wire, suite->cases, wire_case);
    WIRE_LIST(wire, suite->contexts, wire_text);
    WIRE_LIST(wire, suite->views, wire_view);
    WIRE(wire, suite->has_fractions);
    WIRE_LIST(wire, suite->junit_files, wire_file);
    WIRE(wire, suite->lacks_solution);
    WIRE(wire, suite->has_hidden_junit);
    WIRE_LIST(wire, suite->tests, wire_test);
    WIRE_LIST(wire, suite->alternatives, wire_alternative);
}
