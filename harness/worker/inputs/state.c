/* A duel compares what a call returns, prints and does to its arguments. What it leaves in a static field, an
 * enum's constant or the object that it was called on shows only in later calls, so a proof must not pass it
 * over. A proof rests on this, so any use of such a field that is not plainly harmless counts. */
#include "harness/worker/inputs/state.h"

#include "grammar/support/text.h"
#include "harness/worker/inputs/shapes.h"

static bool is_lasting(const Variable *field, const Method *tested) {
    if (is_jdk(field->owner->file) || name_is(field->name, NODES)) return false;
    const ClassSymbol *parent = field->owner->superclass ? field->owner->superclass->symbol : NULL;
    return is_static(field->modifiers) || field->owner->kind == CLASS_KIND_ENUM ||
           (parent && parent->kind == CLASS_KIND_ENUM) ||
           (tested && !is_static(tested->modifiers) && is_subclass(tested->owner, field->owner));
}

/* Its class or its object gets its first values there. */
static bool sets_up(const Method *method, const Variable *field) {
    return method->owner == field->owner &&
           (is_static(field->modifiers)
                ? method->kind == METHOD_STATIC_INITIALIZER
                : method->kind == METHOD_CONSTRUCTOR || method->kind == METHOD_INSTANCE_INITIALIZER);
}

static bool only_reads(const Instruction *use) {
    return opcode_effects[use->opcode] != EFFECT_WRITES && use->opcode != IR_RETURN &&
           use->opcode != IR_THROW;
}

/* As a table is: whatever could change is only indexed, here in this function. */
static bool is_only_read(const Function *function, Value value, int depth) {
    enum { DEEPEST_COPY = 6 };
    if (value.kind != VALUE_REGISTER || !has_changeable_state(value.type)) return true;
    FOR_EACH (block, function->blocks)
        FOR_EACH (use, block->instructions)
            FOR_EACH (operand, use->operands) {
                if (operand.kind != VALUE_REGISTER || operand.index != value.index) continue;
                if (!only_reads(use) || depth == DEEPEST_COPY ||
                    !is_only_read(function, use->result, depth + 1))
                    return false;
            }
    return true;
}

static bool touches_state(const Function *function, const Instruction *instruction, const Method *tested) {
    if (instruction->opcode == IR_CALL)
        return name_is(instruction->method->owner->name, "System") &&
               (starts_with(instruction->method->name->text, "set") ||
                starts_with(instruction->method->name->text, "clear"));
    if (instruction->opcode != IR_STORE_FIELD && instruction->opcode != IR_LOAD_FIELD) return false;
    if (!is_lasting(instruction->field, tested) || sets_up(function->method, instruction->field))
        return false;
    return instruction->opcode == IR_STORE_FIELD || !is_only_read(function, instruction->result, 0);
}

bool may_keep_state(const Translation *translation, const Method *tested) {
    FOR_EACH (function, translation->functions)
        FOR_EACH (block, function->blocks)
            FOR_EACH (instruction, block->instructions)
                if (touches_state(function, instruction, tested)) return true;
    return false;
}
