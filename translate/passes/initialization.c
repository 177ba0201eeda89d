/* Makes sure that no register is read before it has been assigned.
 *
 * Java's rules of definite assignment promise this, but memory safety must not rest on the checker: a
 * reference read from an unassigned C variable could point at anything. So the graph itself is analysed. A
 * register that is live at the function's entry is one that some path reads first, and it is set to null or
 * zero there. In valid Java that happens only on paths that cannot be taken, such as those that a `finally`
 * joins.
 *
 * The analysis is ordinary backward liveness. Only the registers that a block reads before assigning them can
 * be live at its start, so only those are given a bit. */
#include "translate/passes/passes.h"

#include "translate/ir/lowering.h"

#include <assert.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

typedef struct {
    const Function *function;
    /* The registers that have a bit; and for each register, its bit plus one, or 0. */
    RegisterList tracked;
    int *bits;
    int words;
    /* For each block, so many words: the registers that are live at its start, and those that it assigns. */
    uint64_t *live, *assigned;
} Liveness;

typedef struct {
    int block, index;
} Read;

typedef LIST(Read) ReadList;

static uint64_t *row_of(const Liveness *liveness, uint64_t *rows, int block) {
    return rows + (size_t)block * (size_t)liveness->words;
}

static void set_bit(const Liveness *liveness, uint64_t *row, int index) {
    int bit = liveness->bits[index] - 1;
    if (bit >= 0) row[bit / WORD_BITS] |= 1ULL << bit % WORD_BITS;
}

/* Lists each read that its own block has not assigned before. What the entry block assigns is safe
 * everywhere, since that block has no handler and runs first. */
static ReadList find_exposed_reads(Arena *arena, const Function *function) {
    ReadList reads = {0};
    enum { IN_ENTRY = 1 };
    /* For each register: the number, plus one, of the last block that was seen to assign it. */
    int *assigned_in = NEW_ARRAY(arena, int, function->registers.count + 1);
    for (int index = 0; index < function->parameter_count; index++) assigned_in[index] = IN_ENTRY;
    FOR_EACH (block, function->blocks)
        for (int position = 0; position < block->instructions.count && block->is_reachable; position++) {
            const Instruction *instruction = block->instructions.items[position];
            FOR_EACH (operand, instruction->operands)
                if (operand.kind == VALUE_REGISTER && assigned_in[operand.index] != IN_ENTRY &&
                    assigned_in[operand.index] != block->number + 1)
                    PUSH(arena, reads, ((Read){block->number, operand.index}));
            if (instruction->result.kind && assigned_in[instruction->result.index] != IN_ENTRY)
                assigned_in[instruction->result.index] = block->number + 1;
        }
    return reads;
}

static Liveness start_liveness(Arena *arena, const Function *function, ReadList reads) {
    Liveness liveness = {.function = function, .bits = NEW_ARRAY(arena, int, function->registers.count)};
    FOR_EACH (read, reads) {
        if (liveness.bits[read.index]) continue;
        PUSH(arena, liveness.tracked, read.index);
        liveness.bits[read.index] = liveness.tracked.count;
    }
    liveness.words = (liveness.tracked.count + WORD_BITS - 1) / WORD_BITS;
    liveness.live = NEW_ARRAY(arena, uint64_t, (size_t)liveness.words * (size_t)function->blocks.count);
    liveness.assigned = NEW_ARRAY(arena, uint64_t, (size_t)liveness.words * (size_t)function->blocks.count);
    FOR_EACH (read, reads) set_bit(&liveness, row_of(&liveness, liveness.live, read.block), read.index);
    FOR_EACH (block, function->blocks)
        FOR_EACH (instruction, block->instructions)
            if (instruction->result.kind)
                set_bit(&liveness, row_of(&liveness, liveness.assigned, block->number),
                        instruction->result.index);
    return liveness;
}

/* An exception may leave a block before it has assigned anything. Returns whether more became live. */
static bool flow_back(const Liveness *liveness, const Block *block) {
    uint64_t *live = row_of(liveness, liveness->live, block->number), grown = 0;
    const uint64_t *assigned = row_of(liveness, liveness->assigned, block->number);
    for (int word = 0; word < liveness->words; word++) {
        uint64_t after = 0;
        FOR_EACH (successor, block->successors)
            after |= row_of(liveness, liveness->live, successor->number)[word];
        uint64_t needed =
            (after & ~assigned[word]) |
            (block->handler ? row_of(liveness, liveness->live, block->handler->number)[word] : 0);
        grown |= needed & ~live[word];
        live[word] |= needed;
    }
    return grown;
}

RegisterList unassigned_registers(Arena *arena, const Function *function) {
    RegisterList unassigned = {0};
    ReadList reads = find_exposed_reads(arena, function);
    if (!reads.count) return unassigned;
    Liveness liveness = start_liveness(arena, function, reads);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int number = function->blocks.count - 1; number >= 0; number--)
            if (function->blocks.items[number]->is_reachable)
                has_grown |= flow_back(&liveness, function->blocks.items[number]);
    }
    for (int bit = 0; bit < liveness.tracked.count; bit++)
        if (liveness.live[bit / WORD_BITS] >> bit % WORD_BITS & 1)
            PUSH(arena, unassigned, liveness.tracked.items[bit]);
    return unassigned;
}

void initialize_registers(Translation *translation, Function *function) {
    RegisterList unassigned = unassigned_registers(translation->program->arena, function);
    function->is_initialized = true;
    if (!unassigned.count) return;
    Lowering lowering = lowering_for(translation, function);
    Block *entry = function->blocks.items[0];
    assert(!entry->handler && !entry->predecessor_count);
    InstructionList rest = entry->instructions;
    entry->instructions = (InstructionList){0};
    lowering.block = entry;
    FOR_EACH (index, unassigned) {
        Register *each = &function->registers.items[index];
        each->is_variable = true;
        emit_move(&lowering, (Value){VALUE_REGISTER, index, each->type, NULL},
                  zero_of(&lowering, each->type));
    }
    FOR_EACH (instruction, rest) PUSH(lowering.arena, entry->instructions, instruction);
}
