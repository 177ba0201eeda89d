/* A search runs no Java and no Z3 itself, but talks to helper processes: a worker and a tracer for each side,
 * and one solver. This starts each when it is first needed, sends it rounds of inputs or queries, and reads
 * the answers. A process that crashes is stopped, and the next search starts a new one. */
#include "harness/judge/explore/helpers.h"

#include <stdlib.h>

/* A round of long sequences of calls takes this much. Memory that is kept need not be faulted in again. */
enum { ROUND_MEMORY = 32 << 20 };

Helpers *helpers_new(void) {
    Helpers *helpers = calloc(1, sizeof(Helpers));
    if (helpers) helpers->round_arena.chunk_size = ROUND_MEMORY;
    return helpers;
}

void helpers_forget(Helpers *helpers) {
    memo_clear(&helpers->loaded_in_worker);
    memo_clear(&helpers->loaded_in_tracer);
    memo_clear(&helpers->description);
    process_dismiss(&helpers->reader);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        process_dismiss(&helpers->workers[side]);
        process_dismiss(&helpers->tracers[side]);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        process_stop(&helpers->workers[side]);
        process_stop(&helpers->tracers[side]);
    }
    process_stop(&helpers->reader);
}

void helpers_free(Helpers *helpers) {
    if (!helpers) return;
    process_dismiss(&helpers->solver);
    helpers_forget(helpers);
    process_stop(&helpers->solver);
    arena_release(&helpers->search_arena);
    arena_release(&helpers->round_arena);
    free(helpers);
}

Process *reading_worker(Helpers *helpers) {
    return memo_is_empty(&helpers->loaded_in_worker) ? &helpers->workers[SIDE_SECRET] : &helpers->reader;
}

Outcome describe_secret(Helpers *helpers, Arena *arena, const Submission *secret, Request request) {
    Request whole = request;
    PUSH(arena, whole.assignments, ((Assignment){.files = secret->files}));
    whole.provided = secret->provided;
    Bytes question = memo_question(arena, NULL, &whole);
    if (memo_answers(&helpers->description, question)) return memo_recall(&helpers->description, arena);
    Outcome outcome = ask_reference(arena, reading_worker(helpers), secret, &request);
    if (outcome.status == STATUS_PASSED) memo_keep(&helpers->description, question, outcome);
    return outcome;
}

/* ---- Players */

static bool send_round(const Player *player, Arena *arena, Round round) {
    Buffer message = {.arena = arena};
    wire_round(&(Wire){.output = &message}, &round);
    return player->process->id && wire_send(player->process->socket, &message);
}

static bool is_left_loaded(const Player *player) { return player->memo && !memo_is_empty(player->memo); }

void player_invite(Player *player, Arena *arena, const char *program, const Buffer *suite, Request request) {
    if (player->memo) player->invitation = memo_question(arena, suite, &request);
    player->is_playing = is_left_loaded(player);
    if (player->is_playing && memo_answers(player->memo, player->invitation)) return;
    if (player->is_playing) {
        send_round(player, arena, (Round){0});
        memo_clear(player->memo);
    }
    const char *problem =
        player->process->id ? NULL : process_start_program(player->process, arena, program, false);
    if (problem) player->run.outcome = process_failure(player->process, arena, problem);
    player->is_playing = !problem;
    if (!problem && wire_send(player->process->socket, suite)) process_send(player->process, arena, &request);
}

/* After a crash, the next search starts a new process. */
static Outcome receive(Player *player, Arena *arena) {
    Outcome outcome = process_receive(player->process, arena);
    if (!player->process->id) {
        player->is_playing = false;
        if (player->memo) memo_clear(player->memo);
    }
    return outcome;
}

static Outcome answer_to_invitation(Player *player, Arena *arena) {
    if (is_left_loaded(player)) return memo_recall(player->memo, arena);
    Outcome outcome = player->is_playing ? receive(player, arena) : player->run.outcome;
    if (player->stays && outcome.status == STATUS_PASSED && !outcome.bindings.items[0].problem)
        memo_keep(player->memo, player->invitation, outcome);
    return outcome;
}

/* The sources are made now, since they outlive the arena of a round. */
void player_await(Player *player, Arena *arena, SourceFileList files) {
    run_open(&player->run, arena, files, answer_to_invitation(player, arena), 0);
    for (int file = 0; file < files.count; file++) run_location(&player->run, (Origin){file, {0, 0}}, 0);
}

Run player_try(Player *player, Arena *arena, Round round) {
    Run run = player->run;
    run.arena = arena;
    run.observations = NEW_ARRAY(arena, Observation, round.count);
    run.case_count = round.count;
    if (!round.count) return run;
    if (player->is_playing) send_round(player, arena, round);
    Outcome outcome = player->is_playing          ? receive(player, arena)
                      : player->process->shortage ? outcome_of_shortage(arena, player->process->shortage)
                                                  : outcome_of_failure(arena, STATUS_ERROR, WORKER_CRASHED);
    run_add_record(&run, outcome.record);
    for (int index = 0; index < round.count; index++) run.is_damaged |= !run.observations[index].is_present;
    if (outcome.status == STATUS_PASSED && run.is_damaged)
        outcome = outcome_of_failure(arena, STATUS_ERROR, RECORD_DAMAGED);
    if (outcome.status != STATUS_PASSED) run.outcome = outcome;
    return run;
}

void player_dismiss(Player *player) {
    if (player->is_playing && !is_left_loaded(player)) send_round(player, player->run.arena, (Round){0});
    player->is_playing = false;
}

/* ---- The solver */

const char *solver_start(Helpers *helpers, Arena *arena) {
    return helpers->solver.id ? NULL : process_start_program(&helpers->solver, arena, "assay-solver", false);
}

static bool send_query(const Helpers *helpers, Arena *arena, Query *query) {
    Buffer message = {.arena = arena};
    wire_query(&(Wire){.output = &message}, query);
    return wire_send(helpers->solver.socket, &message);
}

void solver_dismiss(Helpers *helpers, Arena *arena) {
    if (helpers->solver.id) send_query(helpers, arena, &(Query){0});
}

/* The solver answers for a fork that fails, so only one that cannot run at all gives no answer. */
Solution solver_ask(Helpers *helpers, Arena *arena, Query *query) {
    Wire answer = {.has_failed = true};
    Solution solution = {0};
    bool is_answered = helpers->solver.id && send_query(helpers, arena, query) &&
                       wire_receive(helpers->solver.socket, arena, &answer);
    if (is_answered) wire_solution(&answer, &solution);
    if (is_answered && !answer.has_failed) return solution;
    process_failure(&helpers->solver, arena, NULL);
    return (Solution){.is_given_up = true};
}
