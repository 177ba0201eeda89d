#include "harness/protocol/messages.h"

#define AS_METRIC_INFO(name, ...) {__VA_ARGS__},
const MetricInfo metric_info[] = {METRICS(AS_METRIC_INFO)};

static void wire_number(Wire *wire, int *number) { WIRE(wire, *number); }

static void wire_type_key(Wire *wire, TypeKey *key) {
    wire_text(wire, &key->name);
    WIRE(wire, key->own_class);
    WIRE(wire, key->dimensions);
}

static void wire_class(Wire *wire, ReferenceClass *each) {
    wire_text(wire, &each->name);
    WIRE_LIST(wire, each->fields, wire_text);
}

static void wire_method(Wire *wire, TestedMethod *method) {
    wire_text(wire, &method->name);
    wire_text(wire, &method->signature);
    wire_text(wire, &method->imports);
    WIRE(wire, method->owner);
    WIRE_LIST(wire, method->parameters, wire_type_key);
    wire_type_key(wire, &method->result);
    WIRE_LIST(wire, method->parameter_names, wire_text);
    WIRE(wire, method->is_void);
    WIRE(wire, method->is_main);
    WIRE(wire, method->metrics);
    WIRE(wire, method->thresholds);
    WIRE(wire, method->tracked);
}

static void wire_test(Wire *wire, TestCase *test) {
    WIRE(wire, test->method);
    WIRE(wire, test->origin);
    wire_bytes(wire, &test->arguments);
    wire_text(wire, &test->annotation);
    WIRE(wire, test->uses_own_statics);
    WIRE(wire, test->step_limit);
    WIRE(wire, test->value_limit);
}

static void wire_suite(Wire *wire, SuitePlan *suite) {
    WIRE_LIST(wire, suite->classes, wire_class);
    WIRE_LIST(wire, suite->methods, wire_method);
    WIRE_LIST(wire, suite->tests, wire_test);
}

static void wire_file(Wire *wire, SourceFile *file) {
    wire_text(wire, &file->name);
    wire_bytes(wire, &file->text);
}

static void wire_assignment(Wire *wire, Assignment *assignment) {
    WIRE_LIST(wire, assignment->files, wire_file);
    WIRE_LIST(wire, assignment->retried, wire_number);
}

void wire_request(Wire *wire, Request *request) {
    WIRE(wire, request->kind);
    WIRE_LIST(wire, request->assignments, wire_assignment);
    wire_suite(wire, &request->suite);
    wire_text(wire, &request->method_filter);
    WIRE(wire, request->emit);
    WIRE(wire, request->counts);
}

static void wire_finding(Wire *wire, Finding *finding) {
    WIRE(wire, finding->origin);
    wire_text(wire, &finding->message);
    wire_text(wire, &finding->hint);
}

static void wire_binding(Wire *wire, Binding *binding) {
    WIRE(wire, binding->origin);
    wire_text(wire, &binding->problem);
}

void wire_outcome(Wire *wire, Outcome *outcome) {
    WIRE(wire, outcome->status);
    WIRE_LIST(wire, outcome->findings, wire_finding);
    WIRE_LIST(wire, outcome->bindings, wire_binding);
    WIRE_LIST(wire, outcome->partners, wire_text);
    wire_bytes(wire, &outcome->sites);
    WIRE_LIST(wire, outcome->texts, wire_text);
    wire_bytes(wire, &outcome->record);
    wire_suite(wire, &outcome->suite);
    wire->has_failed |= (unsigned)outcome->status >= STATUS_COUNT;
}
