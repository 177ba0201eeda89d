/* An attempt is one run of a player's code, usually on a task. It is judged first, and then stored with its
 * result, and the player's best score on the task is brought up to date. No transaction is open while the
 * code runs, so it is judged again if the task has changed meanwhile. This is the only place where a win is
 * recorded. */
#include "harness/serve/serve.h"

#include <limits.h>

enum { LONGEST_HISTORY = 100 };

static void answer_attempt(ApiCall *call, const char *id) {
    call->answer = SQL_TEXT(
        call,
        "SELECT json_object('id', id, 'task', task, 'created', created, 'outcome', outcome, 'summary', "
        "summary, 'code', code, 'result', json(result)) FROM attempts WHERE id = ?1 AND (player = me() OR "
        "EXISTS (SELECT 1 FROM visible_courses AS taught JOIN tasks ON tasks.course = taught.id "
        "JOIN members ON members.course = taught.id AND members.player = attempts.player "
        "WHERE tasks.id = attempts.task AND taught.role = 'teacher'))",
        TEXT(id));
    if (!call->answer) refuse(call, MHD_HTTP_NOT_FOUND, "There is no such attempt of yours.");
}

static void record_play(ApiCall *call, const Task *task, const Judgement *judgement, const char *attempt) {
    const char *count = SQL_TEXT(
        call,
        "INSERT INTO plays (player, task, attempts, last_attempt, has_won) VALUES (me(), ?1, 1, ?2, ?3) "
        "ON CONFLICT DO UPDATE SET attempts = attempts + 1, last_attempt = ?2, has_won = has_won OR ?3 "
        "RETURNING attempts",
        TEXT(task->id), TEXT(attempt), NUMBER(judgement->is_won));
    /* A score out of another total was for an earlier version of the exercise, and so was a pass. */
    if (judgement->has_score)
        SQL(call,
            "UPDATE plays SET score = iif(max_score = ?3, max(score, ?2), ?2), "
            "has_won = iif(max_score = ?3, has_won, ?4), max_score = ?3 "
            "WHERE player = me() AND task = ?1",
            TEXT(task->id), REAL(judgement->score), REAL(judgement->max_score), NUMBER(judgement->is_won));
    if (!task->is_mine && !task->is_won)
        add_event(call, judgement->is_won ? "won" : "tried", task->id, count);
}

static bool has_same_goal(const Task *one, const Task *other) {
    return one->kind == other->kind && (one->kind == TASK_PUZZLE || strcmp(one->secret, other->secret) == 0);
}

void make_attempt(ApiCall *call) {
    Task task = task_of_body(call), judged;
    const char *code = required_text(call, "code", LONGEST_CODE);
    Judgement judgement;
    /* It may be withdrawn, won or loaded anew while the code runs. */
    do {
        judged = task;
        judgement = judge_attempt(call, &judged, code);
        task = task_of_body(call);
    } while (!has_same_goal(&task, &judged));
    const char *attempt = SQL_TEXT(call,
                                   "INSERT INTO attempts (player, task, outcome, summary, code, result) "
                                   "VALUES (me(), ?1, ?2, ?3, ?4, ?5) RETURNING id",
                                   TEXT(task.id), TEXT(judgement.outcome), TEXT(judgement.summary),
                                   TEXT(code), TEXT(judgement.result));
    if (task.id) record_play(call, &task, &judgement, attempt);
    answer_attempt(call, attempt);
}

void list_attempts(ApiCall *call) {
    call->answer =
        SQL_TEXT(call,
                 "SELECT json_object('attempts', json_group_array(json_object('id', id, 'created', "
                 "created, 'outcome', outcome, 'summary', summary))) FROM (SELECT id, created, outcome, "
                 "summary FROM attempts WHERE player = me() AND task IS ?1 AND id < ?2 "
                 "ORDER BY id DESC LIMIT ?3)",
                 TEXT(MHD_lookup_connection_value(call->connection, MHD_GET_ARGUMENT_KIND, "task")),
                 NUMBER(query_number(call, "before", LONG_MAX)), NUMBER(LONGEST_HISTORY));
}

void show_attempt(ApiCall *call) { answer_attempt(call, call->operands[0]); }
