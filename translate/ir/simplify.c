/* Removes what lowering leaves over. libtcc does not optimise, so each instruction saved here is saved twice:
 * in compiling and in running. Blocks keep their places; the ones that nothing reaches are only marked. */
#include "translate/ir/ir.h"

/* How many recent checks are remembered, and how far a chain of empty blocks is followed. */
enum { MOST_FACTS = 12, LONGEST_CHAIN = 8 };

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

/* What is known of a register within the block `block`: it is a copy of `source` while that is unchanged. */
typedef struct {
    const Block *block;
    int source, source_version, version;
} Copy;

static void propagate_copies(const Function *function, Block *block, Copy *copies) {
    FOR_EACH (instruction, block->instructions) {
        for (int index = 0; index < instruction->operands.count; index++) {
            Value *operand = &instruction->operands.items[index];
            const Copy *copy = &copies[operand->index];
            if (operand->kind == VALUE_REGISTER && copy->block == block &&
                copies[copy->source].version == copy->source_version)
                operand->index = copy->source;
        }
        if (!instruction->result.kind) continue;
        Copy *copy = &copies[instruction->result.index];
        const Value *source = instruction->opcode == IR_MOVE ? &instruction->operands.items[0] : NULL;
        copy->version++;
        if (source && source->kind == VALUE_REGISTER &&
            !function->registers.items[instruction->result.index].is_variable)
            *copy = (Copy){block, source->index, copies[source->index].version, copy->version};
    }
}

/* `object` is not null and, unless `index` is nothing, that index lies within it. */
typedef struct {
    int object;
    Value index;
} Fact;

typedef struct {
    Fact items[MOST_FACTS];
    int count;
} Facts;

static bool is_same_index(Value first, Value second) {
    return first.kind == second.kind &&
           (first.kind == VALUE_CONSTANT ? first.constant->integer == second.constant->integer
                                         : first.index == second.index);
}

static bool knows(const Facts *facts, int object, Value index) {
    for (int each = 0; each < facts->count; each++)
        if (facts->items[each].object == object &&
            (!index.kind || is_same_index(facts->items[each].index, index)))
            return true;
    return false;
}

static void learn(Facts *facts, int object, Value index) {
    if (facts->count == MOST_FACTS) memmove(facts->items, facts->items + 1, --facts->count * sizeof(Fact));
    facts->items[facts->count++] = (Fact){object, index};
}

static void forget(Facts *facts, int changed) {
    int kept = 0;
    for (int each = 0; each < facts->count; each++) {
        Fact fact = facts->items[each];
        if (fact.index.kind == VALUE_REGISTER && fact.index.index == changed) fact.index = (Value){0};
        if (fact.object != changed) facts->items[kept++] = fact;
    }
    facts->count = kept;
}

static bool is_redundant(Facts *facts, Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    if (instruction->result.kind) forget(facts, instruction->result.index);
    if (opcode == IR_NEW || opcode == IR_NEW_ARRAY || opcode == IR_FILLED_ARRAY)
        learn(facts, instruction->result.index, (Value){0});
    if ((opcode != IR_CHECK_NULL && opcode != IR_CHECK_INDEX) ||
        instruction->operands.items[0].kind != VALUE_REGISTER)
        return false;
    int object = instruction->operands.items[0].index;
    Value index = opcode == IR_CHECK_INDEX ? instruction->operands.items[1] : (Value){0};
    if (knows(facts, object, index)) return true;
    if (knows(facts, object, (Value){0})) instruction->opcode = IR_CHECK_BOUNDS;
    learn(facts, object, index);
    return false;
}

/* A block with one predecessor starts out knowing what that one knew at its end. */
static void drop_repeated_checks(Arena *arena, Block *block, Facts **inherited) {
    Facts facts;
    facts.count = 0;
    if (inherited[block->number]) facts = *inherited[block->number];
    int kept = 0;
    FOR_EACH (instruction, block->instructions)
        if (!is_redundant(&facts, instruction)) block->instructions.items[kept++] = instruction;
    block->instructions.count = kept;
    Facts *saved = NULL;
    FOR_EACH (successor, block->successors) {
        if (successor->predecessor_count != 1 || !facts.count) continue;
        if (!saved) saved = memcpy(NEW(arena, Facts), &facts, sizeof facts);
        inherited[successor->number] = saved;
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
        if (opcode_effects[instruction->opcode] <= EFFECT_READS &&
            !function->registers.items[instruction->result.index].uses) {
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
    Copy *copies = NEW_ARRAY(arena, Copy, function->registers.count + 1);
    Facts **inherited = NEW_ARRAY(arena, Facts *, function->blocks.count);
    FOR_EACH (block, function->blocks) {
        if (!block->is_reachable) continue;
        propagate_copies(function, block, copies);
        drop_repeated_checks(arena, block, inherited);
        FOR_EACH (instruction, block->instructions) count_uses(function, instruction, 1);
    }
    for (int index = function->blocks.count - 1; index >= 0; index--)
        if (function->blocks.items[index]->is_reachable) drop_unused(function, function->blocks.items[index]);
}
