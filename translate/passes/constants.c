/* Lists the constants in a program's code. The search for inputs tries them first, since a branch often turns
 * on one. */
#include "translate/passes/passes.h"

void collect_constants(Translation *translation, Function *function) {
    FOR_EACH (block, function->blocks)
        FOR_EACH (instruction, block->instructions)
            FOR_EACH (operand, instruction->operands)
                if (operand.kind == VALUE_CONSTANT && opcode_effects[instruction->opcode] != EFFECT_HOOK)
                    PUSH(translation->program->arena, translation->constants, operand.constant);
}
