/* What flow analysis knows at one point, and the rules for reading and assigning variables. */
#include "translate/check/flow.h"

#include <assert.h>

bool bits_have(const Bits *bits, int index) {
    assert(index >= 0 && index < MOST_TRACKED);
    return bits->words[index / 64] >> index % 64 & 1;
}

static void bits_put(Bits *bits, int index, bool value) {
    assert(index >= 0 && index < MOST_TRACKED);
    bits->words[index / 64] = (bits->words[index / 64] & ~(1ULL << index % 64)) | (uint64_t)value
                                                                                      << index % 64;
}

State state_joined(State first, State second) {
    for (int word = 0; word < FLOW_WORDS; word++) {
        first.maybe_unassigned.words[word] |= second.maybe_unassigned.words[word];
        first.maybe_assigned.words[word] |= second.maybe_assigned.words[word];
    }
    first.is_alive |= second.is_alive;
    return first;
}

void flow_track(Flow *flow, Variable *variable) {
    if (!variable->flow_index && flow->tracked.count == MOST_TRACKED) {
        unsupported_at(&flow->checker, variable->span,
                       "more than %d variables without a value are in scope at once", MOST_TRACKED);
        return;
    }
    if (!variable->flow_index) {
        PUSH(flow->checker.arena, flow->tracked, variable);
        variable->flow_index = flow->tracked.count;
    }
    bits_put(&flow->state.maybe_unassigned, variable->flow_index - 1, true);
    bits_put(&flow->state.maybe_assigned, variable->flow_index - 1, false);
}

void flow_untrack(Flow *flow, int count) {
    while (flow->tracked.count > count) {
        int index = --flow->tracked.count;
        flow->tracked.items[index]->flow_index = 0;
        bits_put(&flow->state.maybe_unassigned, index, false);
        bits_put(&flow->state.maybe_assigned, index, false);
    }
}

void flow_initialize(Flow *flow, const Variable *variable) {
    if (!variable->flow_index) return;
    int index = variable->flow_index - 1;
    assert(index < flow->tracked.count && flow->tracked.items[index] == variable);
    /* Where it counts as assigned already, as under `if (false)`, a `catch` learns nothing new. */
    if (bits_have(&flow->state.maybe_unassigned, index)) bits_put(&flow->assigned_in_try, index, true);
    bits_put(&flow->state.maybe_unassigned, index, false);
    bits_put(&flow->state.maybe_assigned, index, true);
}

bool is_plain_variable(const Expression *use) {
    const Expression *object = use->access.target;
    return !object || (object->kind == EXPRESSION_THIS && !object->named_type.written);
}

void flow_assign(Flow *flow, const Expression *target) {
    if (target->kind != EXPRESSION_VARIABLE) return;
    Variable *variable = target->access.variable;

    bool is_blank = variable->flow_index > flow->first_own && !variable->declarator->initializer &&
                    is_plain_variable(target);
    bool is_first = is_blank && !bits_have(&flow->state.maybe_assigned, variable->flow_index - 1);
    if (variable->kind != VARIABLE_FIELD) variable->is_reassigned |= !is_first;
    if (variable->modifiers & MODIFIER_FINAL && !is_first)
        error_at(&flow->checker, target->focus,
                 is_blank ? "`%s` is final, and may already have a value here"
                          : "`%s` is final, so it cannot be given a new value",
                 variable->name->text);
    if (is_plain_variable(target)) flow_initialize(flow, variable);
}

void flow_read(Flow *flow, Variable *variable, Span span) {
    ClassSymbol *owner = flow->checker.owner;
    if (flow->initializer && !owner->name && !is_static(flow->initializer->modifiers) &&
        variable->kind == VARIABLE_FIELD && variable->owner != owner)
        PUSH(flow->checker.arena, owner->initializer_reads, variable);
    if (!variable->flow_index || !bits_have(&flow->state.maybe_unassigned, variable->flow_index - 1)) return;
    error_at(&flow->checker, span, "`%s` may not have a value yet", variable->name->text)->hint =
        variable->kind == VARIABLE_FIELD
            ? NULL
            : "give it one where it is declared, or on every path that leads here";
}

void flow_exit(Flow *flow, const Statement *jump) {
    PUSH(flow->checker.arena, flow->exits, ((Exit){.jump = jump, .state = flow->state}));
    flow->state = (State){0};
}

State flow_take_false(Flow *flow, int first) {
    State taken = {0};
    for (int index = first; index < flow->exits.count; index++) {
        Exit *exit = &flow->exits.items[index];
        if (!exit->is_false) continue;
        taken = state_joined(taken, exit->state);
        exit->state = (State){0};
    }
    return taken;
}

void flow_arrive(Flow *flow, int first, StatementKind kind, const Statement *target) {
    int kept = first;
    for (int index = first; index < flow->exits.count; index++) {
        const Exit *exit = &flow->exits.items[index];
        if (exit->jump->kind == kind && exit->jump->jump.target == target)
            flow->state = state_joined(flow->state, exit->state);
        else
            flow->exits.items[kept++] = *exit;
    }
    flow->exits.count = kept;
}
