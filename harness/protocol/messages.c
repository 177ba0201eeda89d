#include "harness/protocol/messages.h"

static void wire_rival(Wire *wire, Rival *rival) {
    WIRE(wire, rival->origin);
    WIRE(wire, rival->owner);
    WIRE(wire, rival->fills_gap);
}

static void wire_assignment(Wire *wire, Assignment *assignment) {
    WIRE_LIST(wire, assignment->files, wire_file);
    WIRE_LIST(wire, assignment->spares, wire_file);
    WIRE(wire, assignment->tries_rival);
    if (assignment->tries_rival) wire_rival(wire, &assignment->rival);
    WIRE_LIST(wire, assignment->retried, wire_number);
    WIRE(wire, assignment->is_trusted);
    WIRE(wire, assignment->draws);
    WIRE(wire, assignment->disturbs_rounding);
    WIRE_LIST(wire, assignment->idle_cases, wire_number);
    WIRE(wire, assignment->alternative);
}

static void wire_name_and_size(Wire *wire, SourceFile *file) {
    wire_text(wire, &file->name);
    WIRE(wire, file->text.size);
}

static void wire_provided(Wire *wire, ProvidedFiles **files) {
    if (!wire->output) *files = NEW(wire->arena, ProvidedFiles);
    WIRE_LIST(wire, (*files)->sources, wire_name_and_size);
    WIRE_LIST(wire, (*files)->data, wire_name_and_size);
    wire_bytes(wire, &(*files)->survey);
    WIRE(wire, (*files)->has_no_reference);
}

void wire_request(Wire *wire, Request *request) {
    WIRE(wire, request->kind);
    if (request->kind == REQUEST_PROVIDED) wire_provided(wire, &request->provided);
    WIRE_LIST(wire, request->assignments, wire_assignment);
    wire_suite(wire, &request->suite);
    wire_text(wire, &request->method_filter);
    WIRE(wire, request->expects_junit);
    WIRE(wire, request->emit);
    WIRE(wire, request->wants_main);
    WIRE(wire, request->counts);
    WIRE(wire, request->sites);
    WIRE(wire, request->follows_path);
    wire_text(wire, &request->followed);
    WIRE(wire, request->stops_at_overflow);
    WIRE(wire, request->explores);
    WIRE(wire, request->only_runs);
    WIRE(wire, request->offers_null);
    WIRE(wire, request->has_inputs);
    WIRE_LIST(wire, request->inputs, wire_chosen_input);
    WIRE(wire, request->metrics);
    WIRE(wire, request->unchecked);
    wire_bytes(wire, &request->detail);
}

static void wire_finding(Wire *wire, Finding *finding) {
    WIRE(wire, finding->origin);
    wire_text(wire, &finding->message);
    wire_text(wire, &finding->hint);
    wire_text(wire, &finding->provided.name);
    if (finding->provided.name) wire_bytes(wire, &finding->provided.text);
}

static void wire_mistake(Wire *wire, MistakeRecord *mistake) {
    wire_finding(wire, &mistake->finding);
    wire_text(wire, &mistake->phrase);
    WIRE(wire, mistake->spoils_file);
    wire->has_failed |= !mistake->phrase;
}

static void wire_binding(Wire *wire, Binding *binding) {
    WIRE(wire, binding->origin);
    wire_text(wire, &binding->problem);
    WIRE(wire, binding->is_unsupported);
    wire_text(wire, &binding->doubt);
    wire_text(wire, &binding->other_result);
    WIRE_LIST(wire, binding->design, wire_declaration);
}

void wire_outcome(Wire *wire, Outcome *outcome) {
    WIRE(wire, outcome->status);
    WIRE(wire, outcome->shortage);
    WIRE_LIST(wire, outcome->findings, wire_finding);
    WIRE_LIST(wire, outcome->bindings, wire_binding);
    WIRE_LIST(wire, outcome->partners, wire_text);
    WIRE_LIST(wire, outcome->own_classes, wire_text);
    WIRE_LIST(wire, outcome->left_out, wire_text);
    WIRE_LIST(wire, outcome->rivals, wire_rival);
    wire_bytes(wire, &outcome->sites);
    WIRE(wire, outcome->called_site_count);
    WIRE_LIST(wire, outcome->texts, wire_text);
    wire_bytes(wire, &outcome->record);
    wire_suite(wire, &outcome->suite);
    wire_bytes(wire, &outcome->survey);
    WIRE_LIST(wire, outcome->provided_mistakes, wire_mistake);
    wire->has_failed |=
        (unsigned)outcome->status >= STATUS_COUNT || (unsigned)outcome->shortage >= SHORTAGE_COUNT;
}
