/* The judge and a worker exchange these structures while they generate inputs: the shapes that an input may
 * have, the program's constants, and rounds of inputs to try. Each function lists the members of one
 * structure, and serves both to write it and to read it, as wire.h explains. */
#include "harness/protocol/inputs.h"

static void wire_shape(Wire *wire, Shape *shape) {
    WIRE(wire, shape->kind);
    WIRE(wire, shape->letter);
    wire_text(wire, &shape->open);
    wire_text(wire, &shape->separator);
    wire_text(wire, &shape->close);
    WIRE_LIST(wire, shape->parts, wire_number);
    WIRE(wire, shape->role);
    if (shape->role) wire_joining(wire, &shape->joining);
}

static void wire_builder(Wire *wire, TapeReader *builder) {
    wire_text(wire, &builder->annotation);
    wire_text(wire, &builder->context);
}

void wire_domain(Wire *wire, Domain *domain) {
    WIRE_LIST(wire, domain->shapes, wire_shape);
    wire_builder(wire, &domain->builder);
    wire_builder(wire, &domain->knotting_builder);
    wire_builder(wire, &domain->own_builder);
    WIRE(wire, domain->knots);
    wire_text(wire, &domain->package);
    wire_text(wire, &domain->receiver);
    WIRE_LIST(wire, domain->nested_classes, wire_text);
    WIRE(wire, domain->has_structures);
    WIRE(wire, domain->reads_values);
    WIRE(wire, domain->keeps_tree);
    WIRE(wire, domain->names_sorted_lists);
    WIRE(wire, domain->omissions);
}

void wire_chosen_input(Wire *wire, ChosenInput *input) {
    WIRE(wire, input->test);
    wire_text(wire, &input->annotation);
    WIRE(wire, input->is_small);
}

static void wire_sample(Wire *wire, Sample *sample) {
    WIRE(wire, sample->letter);
    WIRE(wire, sample->value);
    wire_bytes(wire, &sample->units);
}

void wire_samples(Wire *wire, SampleList *samples) { WIRE_LIST(wire, *samples, wire_sample); }

static void wire_try(Wire *wire, Try *each) {
    wire_bytes(wire, &each->tape);
    WIRE(wire, each->step_limit);
    WIRE(wire, each->aim);
}

void wire_round(Wire *wire, Round *round) { WIRE_LIST(wire, *round, wire_try); }
