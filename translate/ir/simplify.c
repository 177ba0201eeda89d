/* Removes what lowering leaves over. libtcc does not optimise, so each instruction saved here is saved twice:
 * in compiling and in running. Blocks keep their places; the ones that nothing reaches are only marked. */
#include "translate/ir/ir.h"

/* How far a chain of empty blocks is followed. */
enum { LONGEST_CHAIN = 8 };

static Block *final_target(Block *block) {
    for (int count = 0;
         count < LONGEST_CHAIN && block->instructions.count == 1 && block_end(block)->opcode == IR_JUMP;
         count++)
        block = block->successors.items[0];
    return block;
}

static void reach(Arena *arena, Block *block, BlockList *pending) {
    if (!block || block->is_reachable) return;
    block->is_reachable = true;
    PUSH(arena, *pending, block);
}

static void find_reachable(Arena *arena, Function *function) {
    BlockList pending = {0};
    reach(arena, function->blocks.items[0], &pending);
    while (pending.count) {
        Block *block = pending.items[--pending.count];
        reach(arena, block->handler, &pending);
        for (int index = 0; index < block->successors.count; index++) {
            Block *successor = block->successors.items[index] = final_target(block->successors.items[index]);
            successor->predecessor_count++;
            reach(arena, successor, &pending);
        }
    }
}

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

void ir_simplify(Arena *arena, Function *function) {
    find_reachable(arena, function);
    ir_reuse_values(arena, function);
    ir_prove_checks(arena, function);
    FOR_EACH (block, function->blocks)
        if (block->is_reachable)
            FOR_EACH (instruction, block->instructions) count_uses(function, instruction, 1);
    for (int index = function->blocks.count - 1; index >= 0; index--)
        if (function->blocks.items[index]->is_reachable) drop_unused(function, function->blocks.items[index]);
}
