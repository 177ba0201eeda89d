/* Finds the checks for null and of an index that cannot fail: those that repeat an earlier one, and those
 * that a condition such as `i < a.length` settles.
 *
 * It is a forward dataflow analysis. A block starts with the facts that hold on every edge into it, and is
 * visited again whenever it loses one. Memory safety rests on each rule here, so none assumes that a sum does
 * not overflow. */
#include "translate/passes/passes.h"

#include <stdint.h>

enum { MOST_FACTS = 48, OLDEST_FACTS = 32, NO_REGISTER = -1 };

typedef enum {
    NOT_NULL,
    NOT_NEGATIVE,
    /* Less than some int, so adding 1 is safe. */
    NOT_LARGEST,
    /* These two compare the subject with the length of the array `other`. */
    BELOW_LENGTH,
    AT_MOST_LENGTH,
    /* The subject is an array, and `other` is not a register but an index that it has. */
    HAS_INDEX
} RangeClaim;

typedef struct {
    RangeClaim claim;
    int subject, other;
} Fact;

typedef struct {
    int count;
    Fact items[MOST_FACTS];
} Facts;

typedef struct {
    Arena *arena;
    const Function *function;
    /* For each block: what holds at its start, once it has been reached, and whether that has changed since
     * its last visit. */
    Facts **at_start;
    bool *is_pending;
} Prover;

/* ---- Sets of facts */

static bool knows(const Facts *facts, Fact fact) {
    for (const Fact *each = facts->items; each < facts->items + facts->count; each++)
        if (each->subject == fact.subject && each->claim == fact.claim && each->other == fact.other)
            return true;
    return false;
}

static size_t size_of(const Facts *facts) {
    return offsetof(Facts, items) + (size_t)facts->count * sizeof(Fact);
}

/* The oldest facts stay when room is short, since they are the ones that hold all through a nest of loops. */
static void learn(Facts *facts, Fact fact) {
    if (fact.subject == NO_REGISTER || knows(facts, fact)) return;
    Fact *recent = facts->items + OLDEST_FACTS;
    if (facts->count == MOST_FACTS)
        memmove(recent, recent + 1, (size_t)(--facts->count - OLDEST_FACTS) * sizeof(Fact));
    facts->items[facts->count++] = fact;
}

static int other_register(Fact fact) {
    return fact.claim == BELOW_LENGTH || fact.claim == AT_MOST_LENGTH ? fact.other : NO_REGISTER;
}

static void forget(Facts *facts, int changed) {
    int kept = 0;
    for (const Fact *each = facts->items; each < facts->items + facts->count; each++)
        if (each->subject != changed && other_register(*each) != changed) facts->items[kept++] = *each;
    facts->count = kept;
}

static int register_of(Value value) { return value.kind == VALUE_REGISTER ? value.index : NO_REGISTER; }

static Fact about(Value value, RangeClaim claim) { return (Fact){claim, register_of(value), 0}; }

static bool is_int(Value value) { return is_integral(value.type->primitive) && value.type != TYPE_OF(LONG); }

static bool is_constant_within(Value value, int64_t least, int64_t most) {
    return value.kind == VALUE_CONSTANT && is_int(value) && value.constant->integer >= least &&
           value.constant->integer <= most;
}

static bool is_not_negative(const Facts *facts, Value value) {
    return is_constant_within(value, 0, INT32_MAX) || knows(facts, about(value, NOT_NEGATIVE));
}

/* Makes the claim of `subject` for each array whose length `bound` is known not to exceed. */
static void learn_lengths(Facts *learnt, const Facts *facts, Value bound, RangeClaim claim, Value subject) {
    for (const Fact *each = facts->items; each < facts->items + facts->count; each++)
        if (each->subject == register_of(bound) && other_register(*each) != NO_REGISTER)
            learn(learnt, (Fact){claim, register_of(subject), each->other});
}

/* ---- What instructions and branches show */

static void derive_copy(Facts *learnt, const Facts *facts, Value result, Value source) {
    if (is_constant_within(source, 0, INT32_MAX)) learn(learnt, about(result, NOT_NEGATIVE));
    if (source.kind != VALUE_REGISTER) return;
    for (const Fact *each = facts->items; each < facts->items + facts->count; each++) {
        if (each->subject == source.index) learn(learnt, (Fact){each->claim, result.index, each->other});
        if (other_register(*each) == source.index && each->subject != result.index)
            learn(learnt, (Fact){each->claim, each->subject, result.index});
    }
}

static void derive_sum(Facts *learnt, const Facts *facts, const Instruction *sum) {
    Value left = sum->operands.items[0], right = sum->operands.items[1];
    if (sum->operator_kind > OPERATOR_SUBTRACT || !is_int(left) || !is_not_negative(facts, left)) return;
    if (sum->operator_kind == OPERATOR_SUBTRACT && is_not_negative(facts, right))
        learn_lengths(learnt, facts, left,
                      is_constant_within(right, 1, INT32_MAX) ? BELOW_LENGTH : AT_MOST_LENGTH, sum->result);
    if (sum->operator_kind == OPERATOR_ADD && is_constant_within(right, 1, 1) &&
        knows(facts, about(left, NOT_LARGEST)))
        learn(learnt, about(sum->result, NOT_NEGATIVE));
}

/* What will hold of the instruction's result. */
static void derive(Facts *learnt, const Facts *facts, const Instruction *instruction) {
    Value result = instruction->result;
    const Value *operands = instruction->operands.items;
    Opcode opcode = instruction->opcode;
    if (opcode == IR_MOVE) derive_copy(learnt, facts, result, operands[0]);
    if (opcode == IR_BINARY) derive_sum(learnt, facts, instruction);
    if (opcode == IR_NEW || opcode == IR_NEW_ARRAY || opcode == IR_FILLED_ARRAY)
        learn(learnt, about(result, NOT_NULL));
    if (opcode == IR_NEW_ARRAY) learn(learnt, (Fact){AT_MOST_LENGTH, register_of(operands[0]), result.index});
    if (opcode != IR_LENGTH || operands[0].kind != VALUE_REGISTER) return;
    learn(learnt, about(result, NOT_NEGATIVE));
    learn(learnt, (Fact){AT_MOST_LENGTH, result.index, operands[0].index});
}

static void learn_all(Facts *facts, const Facts *learnt) {
    for (int index = 0; index < learnt->count; index++) learn(facts, learnt->items[index]);
}

static void pass_assignment(Facts *facts, const Instruction *instruction) {
    Facts learnt;
    learnt.count = 0;
    derive(&learnt, facts, instruction);
    forget(facts, instruction->result.index);
    learn_all(facts, &learnt);
}

/* Facts only shrink from one visit of a block to the next, so the last visit decides whether the check can
 * go. */
static void pass_check(Facts *facts, Instruction *check) {
    Value object = check->operands.items[0], index = LAST(check->operands);
    if (object.kind != VALUE_REGISTER) return;
    check->is_proved = knows(facts, about(object, NOT_NULL));
    learn(facts, about(object, NOT_NULL));
    if (check->opcode == IR_CHECK_NULL) return;
    check->opcode = check->is_proved ? IR_CHECK_BOUNDS : IR_CHECK_INDEX;
    Fact within = index.kind == VALUE_CONSTANT ? (Fact){HAS_INDEX, object.index, (int)index.constant->integer}
                                               : (Fact){BELOW_LENGTH, index.index, object.index};
    check->is_proved = check->is_proved && is_not_negative(facts, index) && knows(facts, within);
    learn(facts, within);
    learn(facts, about(index, NOT_NEGATIVE));
}

static void pass_comparison(Facts *facts, const Instruction *comparison, bool outcome) {
    Operator operator_kind = comparison->operator_kind;
    Value left = comparison->operands.items[0], right = comparison->operands.items[1];
    if (right.kind == VALUE_NULL && outcome == (operator_kind == OPERATOR_UNEQUAL))
        learn(facts, about(left, NOT_NULL));
    if (operator_info[operator_kind].rule != RULE_ORDER || !is_int(left)) return;
    bool is_strict = outcome == (operator_kind == OPERATOR_LESS || operator_kind == OPERATOR_GREATER),
         rises = outcome == (operator_kind == OPERATOR_LESS || operator_kind == OPERATOR_AT_MOST);
    Value lower = rises ? left : right, upper = rises ? right : left;
    Facts learnt;
    learnt.count = 0;
    if (is_not_negative(facts, lower)) learn(&learnt, about(upper, NOT_NEGATIVE));
    if (is_strict) learn(&learnt, about(lower, NOT_LARGEST));
    learn_lengths(&learnt, facts, upper, is_strict ? BELOW_LENGTH : AT_MOST_LENGTH, lower);
    learn_all(facts, &learnt);
}

/* The comparison that the block branches on, if its operands still hold what was compared. */
static const Instruction *comparison_of(const Block *block) {
    const Instruction *end = block_end(block);
    if (end->opcode != IR_BRANCH || block->instructions.count < 2) return NULL;
    const Instruction *last = block->instructions.items[block->instructions.count - 2];
    return last->opcode == IR_BINARY && assigns_operand_of(last, end) && !assigns_operand_of(last, last)
               ? last
               : NULL;
}

/* ---- The flow */

/* Where paths join, facts about short-lived values are dropped, which leaves room for those that last. */
static bool lasts(const Prover *prover, Fact fact) {
    const Register *registers = prover->function->registers.items;
    return registers[fact.subject].is_variable &&
           (other_register(fact) == NO_REGISTER || registers[fact.other].is_variable);
}

static void flow_into(Prover *prover, const Block *block, const Facts *facts) {
    Facts *start = prover->at_start[block->number];
    bool is_new = !start;
    if (is_new) start = prover->at_start[block->number] = arena_allocate(prover->arena, size_of(facts));
    const Facts *offered = is_new ? facts : start;
    int kept = 0;
    for (const Fact *each = offered->items; each < offered->items + offered->count; each++)
        if (is_new ? block->predecessor_count == 1 || lasts(prover, *each) : knows(facts, *each))
            start->items[kept++] = *each;
    prover->is_pending[block->number] |= is_new || kept < start->count;
    start->count = kept;
}

static bool is_provable(const Instruction *instruction) {
    return instruction->opcode >= IR_CHECK_NULL && instruction->opcode <= IR_CHECK_BOUNDS;
}

static void pass_block(Prover *prover, const Block *block) {
    Facts facts, on_way;
    memcpy(&facts, prover->at_start[block->number], size_of(prover->at_start[block->number]));
    prover->is_pending[block->number] = false;
    FOR_EACH (instruction, block->instructions) {
        if (instruction->result.kind) pass_assignment(&facts, instruction);
        if (is_provable(instruction)) pass_check(&facts, instruction);
    }
    const Instruction *comparison = comparison_of(block);
    for (int index = 0; index < block->successors.count; index++) {
        memcpy(&on_way, &facts, size_of(&facts));
        if (comparison) pass_comparison(&on_way, comparison, index == 0);
        flow_into(prover, block->successors.items[index], &on_way);
    }
}

static bool has_provable_check(const Function *function) {
    FOR_EACH (block, function->blocks)
        FOR_EACH (instruction, block->instructions)
            if (is_provable(instruction)) return true;
    return false;
}

bool is_proved_check(const Instruction *instruction) {
    return is_provable(instruction) && instruction->is_proved;
}

void prove_checks(Translation *translation, Function *function) {
    Arena *arena = translation->program->arena;
    if (!has_provable_check(function)) return;
    int count = function->blocks.count;
    Prover prover = {arena, function, NEW_ARRAY(arena, Facts *, count), NEW_ARRAY(arena, bool, count)};
    FOR_EACH (block, function->blocks)
        if (block->is_reachable && (!block->number || block->is_handler))
            flow_into(&prover, block, &(Facts){0});
    for (int number = 0; number < count; number++) {
        if (!prover.is_pending[number]) continue;
        const Block *block = function->blocks.items[number];
        pass_block(&prover, block);
        FOR_EACH (successor, block->successors)
            if (prover.is_pending[successor->number] && successor->number <= number)
                number = successor->number - 1;
    }
}
