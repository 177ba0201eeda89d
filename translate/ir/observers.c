/* Finds the methods through which a caller can look at an object, and what each of them reads.
 *
 * Two classes that keep their data differently are compared by these methods. The judge must know which
 * fields an answer stands for, or `size()` would be taken to vouch for a list's contents. */
#include "translate/ir/ir.h"

static bool overrides_any(MethodList found, const Method *method) {
    FOR_EACH (other, found)
        if (other->name == method->name) return true;
    return false;
}

static bool may_observe(Method *method) {
    /* Any hash code is a right one, and a copy shows no more than the original. */
    static const char *const silent[] = {"hashCode", "clone", NULL};
    return !(method->modifiers & (MODIFIER_STATIC | MODIFIER_PRIVATE | MODIFIER_ABSTRACT)) &&
           !method_resolve(method)->parameters.count && method->result != TYPE_OF(VOID) &&
           !name_is_among(method->name, silent);
}

MethodList observers_of(Arena *arena, ClassSymbol *symbol) {
    MethodList found = {0};
    FOR_EACH (ancestor, class_ancestry(symbol))
        if (!is_jdk(ancestor->file))
            FOR_EACH (method, ancestor->methods)
                if (may_observe(method) && !overrides_any(found, method)) PUSH(arena, found, method);
    return found;
}

/* The methods that an observer may run, in the order found. */
typedef struct {
    Program *program;
    MethodList methods;
    FieldsRead reading;
} FieldReach;

static void add_method(FieldReach *reach, Method *method) {
    FOR_EACH (known, reach->methods)
        if (known == method) return;
    if (!is_jdk(method->owner->file) && !(method->modifiers & MODIFIER_ABSTRACT))
        PUSH(reach->program->arena, reach->methods, method);
}

static void add_callees(FieldReach *reach, const Instruction *call, const Method *caller) {
    Method *callee = call->method;
    reach->reading.sees_all |= callee == caller;
    add_method(reach, callee);
    if (call->opcode != IR_DISPATCH || is_jdk(callee->owner->file)) return;
    FOR_EACH (symbol, reach->program->classes)
        if (is_subclass(symbol, callee->owner))
            FOR_EACH (method, symbol->methods)
                if (method->name == callee->name) add_method(reach, method);
}

/* An iterator or a lambda that the observer makes does its reading for it. */
static void add_helpers(FieldReach *reach, const ClassSymbol *created) {
    if (created != reach->methods.items[0]->owner)
        FOR_EACH (method, created->methods) add_method(reach, method);
}

static void visit(FieldReach *reach, const Function *function) {
    reach->reading.sees_all |= function->loops.count > 0;
    FOR_EACH (block, function->blocks)
        FOR_EACH (instruction, block->instructions) {
            Opcode opcode = instruction->opcode;
            if (opcode == IR_CALL || opcode == IR_DISPATCH) add_callees(reach, instruction, function->method);
            if (opcode == IR_NEW) add_helpers(reach, instruction->type->symbol);
            if (opcode == IR_LOAD_FIELD && instruction->field->name)
                PUSH(reach->program->arena, reach->reading.fields, instruction->field);
        }
}

FieldsRead fields_read_by(Program *program, Method *observer) {
    Translation aside = {.program = program};
    FieldReach reach = {.program = program,
                        .reading = {.sees_all = type_unboxed(observer->result) == PRIMITIVE_NONE}};
    add_method(&reach, observer);
    for (int index = 0; index < reach.methods.count; index++)
        visit(&reach, ir_lower(&aside, reach.methods.items[index]));
    return reach.reading;
}
