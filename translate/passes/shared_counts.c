/* Lets one addition count for all the sites of a straight run of code.
 *
 * Only the run's first count is kept. Each of its sites names the next that is counted, and the runtime adds
 * the totals up along that chain. A check that fails half way takes one off the count after it, and so off
 * all the rest. */
#include "translate/passes/passes.h"

static bool is_chained_check(const Instruction *instruction) {
    return instruction->opcode >= IR_CHECK_NULL && instruction->opcode <= IR_CHECK_STORE;
}

static bool always_goes_on(const Instruction *instruction) {
    return effect_of(instruction) <= EFFECT_READS || instruction->opcode == IR_STORE_ELEMENT ||
           instruction->opcode == IR_STORE_FIELD;
}

/* `run` starts with the count before this one, and holds the checks since. */
static void chain(Translation *translation, InstructionList run, int site) {
    FOR_EACH (instruction, run) translation->sites.items[instruction->site].next_counted = site;
    translation->shares_counts = true;
}

void share_counts(Translation *translation, Function *function) {
    InstructionList run = {0};
    FOR_EACH (block, function->blocks) {
        int kept = run.count = 0;
        FOR_EACH (instruction, block->instructions) {
            bool counts_one = instruction->opcode == IR_COUNT && !instruction->operands.count;
            bool follows = counts_one && run.count && run.items[0]->site < instruction->site;
            if (follows)
                chain(translation, run, instruction->site);
            else
                block->instructions.items[kept++] = instruction;
            bool joins = run.count && is_chained_check(instruction) && instruction->site;
            if (!joins && !always_goes_on(instruction)) run.count = 0;
            if (counts_one || joins) PUSH(translation->program->arena, run, instruction);
        }
        block->instructions.count = kept;
    }
}
