/* Linked with `--wrap` for each function by which a search talks to its processes. */
#include "tests/fuzz/targets/replay.h"

#include "harness/judge/explore/search.h"
#include "tests/fuzz/targets/target.h"

enum { BOLDNESS = 2, MOST_QUERIES = 4 };

struct Replay {
    Arena *arena;
    Submission programs[SIDE_COUNT];
    Question question;
    SuitePlan plan;
    /* For each side, what its worker said of the program, and the record of its tracer's child. */
    Outcome outcomes[SIDE_COUNT];
    Bytes records[SIDE_COUNT];
    bool is_recorded;
};

static Helpers helpers;
static Replay *current;

#define WRAPPED(name)                                      \
    __typeof__(name) real_##name __asm__("__real_" #name); \
    __typeof__(name) replayed_##name __asm__("__wrap_" #name)

WRAPPED(player_invite);
WRAPPED(player_await);
WRAPPED(player_try);
WRAPPED(solver_start);
WRAPPED(solver_ask);

/* The helpers of a suite with `@Explore` are real ones. */
static bool is_replayed(void) { return current && current->is_recorded; }

static Side side_of(const Player *player) {
    return player->process == &helpers.workers[SIDE_SECRET] ||
                   player->process == &helpers.tracers[SIDE_SECRET]
               ? SIDE_SECRET
               : SIDE_ATTEMPT;
}

static Outcome lasting_copy(Outcome outcome) {
    Buffer message = {.arena = current->arena};
    wire_outcome(&(Wire){.output = &message}, &outcome);
    wire_outcome(&(Wire){.arena = current->arena, .input = {message.bytes, message.size}}, &outcome);
    return outcome;
}

void replayed_player_invite(Player *player, Arena *arena, const char *program, const Buffer *suite,
                            Request request) {
    if (is_replayed())
        player->run.outcome = current->outcomes[side_of(player)];
    else
        real_player_invite(player, arena, program, suite, request);
}

void replayed_player_await(Player *player, Arena *arena, SourceFileList files) {
    real_player_await(player, arena, files);
    if (current && !current->is_recorded)
        current->outcomes[side_of(player)] = lasting_copy(player->run.outcome);
}

/* A round of more than one is left to the real function, which finds no process and says so. */
Run replayed_player_try(Player *player, Arena *arena, Round round) {
    if (is_replayed() && round.count == 1) {
        Run run = player->run;
        run.arena = arena;
        run.observations = NEW(arena, Observation);
        run.case_count = 1;
        run_add_record(&run, current->records[side_of(player)]);
        if (run.observations->is_present && !run.is_damaged) return run;
    }
    Run run = real_player_try(player, arena, round);
    if (current && !current->is_recorded && round.count) {
        Bytes record = run.observations->all;
        current->records[side_of(player)] =
            (Bytes){arena_copy(current->arena, record.bytes, record.size), record.size};
    }
    return run;
}

const char *replayed_solver_start(Helpers *own, Arena *arena) {
    return current ? NULL : real_solver_start(own, arena);
}

/* It finds every other query impossible, and answers the rest with ones. */
Solution replayed_solver_ask(Helpers *own, Arena *arena, Query *query) {
    if (!current) return real_solver_ask(own, arena, query);
    Solution solution = {.kind = query->terms.count % 2 ? SOLUTION_FOUND : SOLUTION_IMPOSSIBLE};
    for (int index = 0; index < query->terms.count; index++) {
        const Term *term = &query->terms.items[index];
        for (int operand = 0; operand < operand_count(term->operation); operand++)
            require(term->operands[operand] >= 0 && term->operands[operand] < index,
                    "a term follows its operands");
        if (term->operation == TERM_INPUT) PUSH(arena, solution.values, 1);
    }
    return solution;
}

/* Returns whether its input was traced. */
static bool start_search(Replay *replay, int most_queries) {
    Search search = {.question = &replay->question, .helpers = &helpers};
    current = replay;
    arena_reset(&helpers.round_arena);
    if (search_start(&search, &replay->plan, 0, &(Exploration){0})) {
        consider_inputs(&search,
                        (DatumList){(Datum *[]){generate(&search.generator, search.arena, BOLDNESS)}, 1, 1});
        /* A search takes a solver without a process for one that has died. */
        helpers.solver.id = -1;
        open_paths(&search, most_queries);
        helpers.solver.id = 0;
        count_coverage(&search, &(Exploration){0}, search.arena);
    }
    search_end(&search);
    current = NULL;
    return search.paths && !search.failure.status;
}

Replay *replay_record(Arena *arena, Submission secret, const Submission *attempt, Bytes *record) {
    Replay *replay = NEW(arena, Replay);
    *replay = (Replay){.arena = arena, .programs = {secret, attempt ? *attempt : secret}};
    replay->question = (Question){.secret = &replay->programs[SIDE_SECRET],
                                  .attempt = attempt ? &replay->programs[SIDE_ATTEMPT] : NULL};
    Request request = reference_request(&replay->question);
    Outcome described = ask_reference(arena, &helpers.workers[SIDE_SECRET], &secret, &request);
    replay->plan = described.suite;
    replay->is_recorded = described.status == STATUS_PASSED && start_search(replay, 0);
    helpers_forget(&helpers);
    *record = replay->records[attempt ? SIDE_ATTEMPT : SIDE_SECRET];
    return replay->is_recorded && record->size ? replay : NULL;
}

void replay_with(Replay *replay, Bytes record) {
    replay->records[replay->question.attempt ? SIDE_ATTEMPT : SIDE_SECRET] = record;
    start_search(replay, MOST_QUERIES);
}
