/* Finds the variables that decide a loop's course: its branches, its checks and what it calls.
 *
 * If those come back to values that they had in an earlier iteration, the loop repeats for ever, whatever its
 * other variables (a sum, a count) go on to do. Where the loop both changes the heap and depends on it, the
 * heap is part of that state too. The runtime does the comparing. */
#include "translate/passes/passes.h"

#include "runtime/limits.h"

enum { MOST_PASSES = 16 };

typedef struct {
    const Function *function;
    const Loop *loop;
    /* For each register, the last loop in which it was found to matter, and the last whose state lists it. */
    const Loop **matters, **is_listed;
    bool reads_heap, writes_heap, has_grown;
} Slice;

static bool is_store(Opcode opcode) { return opcode == IR_STORE_ELEMENT || opcode == IR_STORE_FIELD; }

static bool decides(const Slice *slice, const Instruction *instruction) {
    Effect effect = opcode_effects[instruction->opcode];
    if (effect <= EFFECT_READS) return slice->matters[instruction->result.index] == slice->loop;
    if (instruction->opcode == IR_STEPS) return false;
    if (is_store(instruction->opcode)) return slice->reads_heap;
    return effect != EFFECT_HOOK && instruction->opcode != IR_RETURN;
}

static void visit(Slice *slice, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    bool calls = opcode == IR_CALL || opcode == IR_DISPATCH || opcode == IR_INITIALIZE;
    slice->writes_heap |= opcode_effects[opcode] == EFFECT_WRITES && opcode != IR_STEPS;
    if (!decides(slice, instruction)) return;
    if (!slice->reads_heap && (calls || opcode_effects[opcode] == EFFECT_READS))
        slice->reads_heap = slice->has_grown = true;
    FOR_EACH (operand, instruction->operands) {
        if (operand.kind != VALUE_REGISTER || slice->matters[operand.index] == slice->loop) continue;
        slice->matters[operand.index] = slice->loop;
        slice->has_grown = true;
    }
}

static void list_if_carried(Arena *arena, Slice *slice, Loop *loop, Value result) {
    if (!result.kind || result.index >= loop->first_inner_register ||
        !slice->function->registers.items[result.index].is_variable)
        return;
    if (slice->matters[result.index] != loop || slice->is_listed[result.index] == loop) return;
    slice->is_listed[result.index] = loop;
    result.type = slice->function->registers.items[result.index].type;
    PUSH(arena, loop->state, result);
}

static void find_state(Arena *arena, Slice slice, Loop *loop) {
    Block **blocks = slice.function->blocks.items;
    slice.loop = loop;
    slice.has_grown = true;
    for (int pass = 0; slice.has_grown && pass < MOST_PASSES; pass++) {
        slice.has_grown = false;
        for (int number = loop->end - 1; number >= loop->first; number--)
            for (int index = blocks[number]->instructions.count - 1;
                 index >= 0 && blocks[number]->is_reachable; index--)
                visit(&slice, blocks[number]->instructions.items[index]);
    }
    for (int number = loop->first; number < loop->end; number++)
        if (blocks[number]->is_reachable)
            FOR_EACH (instruction, blocks[number]->instructions)
                list_if_carried(arena, &slice, loop, instruction->result);
    loop->is_watched = !slice.has_grown && loop->state.count <= LARGEST_STATE;
    loop->depends_on_heap = slice.reads_heap && slice.writes_heap;
}

void find_loop_states(Translation *translation, Function *function) {
    Arena *arena = translation->program->arena;
    if (!function->loops.count) return;
    Slice slice = {.function = function,
                   .matters = NEW_ARRAY(arena, const Loop *, function->registers.count),
                   .is_listed = NEW_ARRAY(arena, const Loop *, function->registers.count)};
    FOR_EACH (loop, function->loops) find_state(arena, slice, loop);
}
