#include "harness/protocol/flow.h"

#define WIRE_ITEM(wire, item) WIRE(wire, *(item))

static void wire_mark(Wire *wire, FlowMark *mark) {
    WIRE(wire, mark->kind);
    WIRE(wire, mark->span);
    WIRE(wire, mark->outcome);
    WIRE(wire, mark->handler);
    WIRE_LIST(wire, mark->next, WIRE_ITEM);
    WIRE_LIST(wire, mark->catchers, WIRE_ITEM);
}

void wire_flow(Wire *wire, Flow *flow) {
    wire_text(wire, &flow->name);
    wire_text(wire, &flow->signature);
    WIRE(wire, flow->origin);
    WIRE_LIST(wire, flow->comments, WIRE_ITEM);
    WIRE_LIST(wire, flow->marks, wire_mark);
    WIRE(wire, flow->has_state);
    WIRE_LIST(wire, flow->tests, WIRE_ITEM);
}
