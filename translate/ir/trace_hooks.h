/* Calls of the runtime's tracing hooks, which lowering and the tracing pass both make. */
#ifndef ASSAY_TRANSLATE_IR_TRACE_HOOKS_H
#define ASSAY_TRANSLATE_IR_TRACE_HOOKS_H

#include "runtime/trace_abi.h"
#include "translate/ir/lowering.h"

/* The operation of a term that each Operator stands for. */
extern const TermOperation term_operations[OPERATOR_NONE];

/* `result` takes what the hook gives, or is NO_VALUE. */
void emit_trace_hook(Lowering *lowering, Value result, TraceHook hook, ValueList operands);

#endif
