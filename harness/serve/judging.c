/* Puzzles and duels, through the explorer. */
#include "harness/serve/serve.h"

const char PLAYERS_FILE[] = "Program.java", SECRET_FILE[] = "Secret.java";

Submission submission_of(Arena *arena, const char *name, const char *code) {
    Submission submission = {.name = name};
    submission_add_text(&submission, name, bytes_of(code),
                        (ReadOptions){.arena = arena, .largest = LARGEST_SUBMISSION});
    return submission;
}

typedef struct {
    Question question;
    Exploration exploration;
} Search;

static void run_search(Crew *crew, Arena *arena, void *state) {
    Search *search = state;
    search->exploration = explore(crew, arena, &search->question);
}

Exploration explore_in_queue(Call *call, Lane lane, Question question) {
    Search search = {.question = question};
    queue_run(call, lane, run_search, &search);
    return search.exploration;
}

Exploration explore_puzzle(Call *call, const Task *task, const char *code) {
    Submission program = submission_of(call->arena, PLAYERS_FILE, code);
    return explore_in_queue(call, LANE_QUICK,
                            (Question){.secret = &program, .method = task->method, .effort = FULL_EFFORT});
}

/* Most attempts lose at once. The few that do not are searched again where they hold up no one else. */
Exploration explore_duel(Call *call, const Task *task, const char *code) {
    Submission secret = submission_of(call->arena, SECRET_FILE, task->secret),
               attempt = submission_of(call->arena, PLAYERS_FILE, code);
    Question question = {
        .secret = &secret, .attempt = &attempt, .method = task->method, .effort = FIRST_EFFORT};
    Exploration duel = explore_in_queue(call, LANE_QUICK, question);
    if (duel.failure.status != STATUS_PASSED || duel.verdict != VERDICT_NO_DIFFERENCE_FOUND) return duel;
    question.effort = FULL_EFFORT;
    return explore_in_queue(call, LANE_SLOW, question);
}

Judgement judge_attempt(Call *call, const Task *task, const char *code) {
    if (task->kind == TASK_EXERCISE)
        return grade_exercise(call, task,
                              (SourceFileList){&(SourceFile){PLAYERS_FILE, bytes_of(code)}, 1, 1});
    bool is_duel = task->kind == TASK_DUEL;
    Exploration exploration = is_duel ? explore_duel(call, task, code) : explore_puzzle(call, task, code);
    return judgement_of(call->arena, &exploration, is_duel);
}
