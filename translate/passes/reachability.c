/* Marks the blocks that can be reached, counts their predecessors, and sends each jump past blocks that only
 * jump on. Blocks keep their places, since a loop is known by the numbers of its first and last. */
#include "translate/passes/passes.h"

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

void find_reachable_blocks(Translation *translation, Function *function) {
    Arena *arena = translation->program->arena;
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
