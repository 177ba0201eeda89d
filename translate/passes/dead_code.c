/* Removes the instructions whose results nothing uses, and the checks that proofs.c has shown cannot fail.
 * libtcc does not optimise, so each instruction saved here is saved twice: in compiling and in running. */
#include "translate/passes/passes.h"

static void count_uses(Function *function, const Instruction *instruction, int change) {
    if (instruction->result.kind) function->registers.items[instruction->result.index].definitions += change;
    FOR_EACH (operand, instruction->operands)
        if (operand.kind == VALUE_REGISTER) function->registers.items[operand.index].uses += change;
}

/* `t = a + b; x = t` becomes `x = a + b`. */
static bool absorbs_move(Function *function, Instruction *instruction, const Instruction *next) {
    if (!next || next->opcode != IR_MOVE || !instruction->result.kind ||
        next->operands.items[0].kind != VALUE_REGISTER)
        return false;
    Register *temporary = &function->registers.items[instruction->result.index];
    if (next->operands.items[0].index != instruction->result.index || temporary->is_variable ||
        temporary->uses != 1)
        return false;
    temporary->uses = temporary->definitions = 0;
    instruction->result.index = next->result.index;
    return true;
}

static void drop_unused(Function *function, Block *block) {
    Instruction **items = block->instructions.items;
    int first = block->instructions.count;
    for (int index = first - 1; index >= 0; index--) {
        Instruction *instruction = items[index];
        if (effect_of(instruction) <= EFFECT_READS
                ? !function->registers.items[instruction->result.index].uses
                : is_proved_check(instruction)) {
            count_uses(function, instruction, -1);
            continue;
        }
        if (!absorbs_move(function, instruction, first < block->instructions.count ? items[first] : NULL))
            first--;
        items[first] = instruction;
    }
    block->instructions.items += first;
    block->instructions.capacity = block->instructions.count -= first;
}

void drop_dead_code(Translation *translation, Function *function) {
    (void)translation;
    FOR_EACH (block, function->blocks)
        if (block->is_reachable)
            FOR_EACH (instruction, block->instructions) count_uses(function, instruction, 1);
    for (int index = function->blocks.count - 1; index >= 0; index--)
        if (function->blocks.items[index]->is_reachable) drop_unused(function, function->blocks.items[index]);
}
