/* Submissions travel in batches, which share libtcc's fixed cost and a round trip. A fixed ring of batches
 * bounds the memory, however large the class. If a worker dies, what it had is sent again one at a time, so
 * that only the submission that kills a worker on its own is marked. Likewise, one that finds the host short
 * of memory or processes runs again while nothing else does. */
#include "harness/judge/grade/class.h"

#include "harness/judge/grade/redraws.h"
#include "harness/judge/grade/rivals.h"

#include <assert.h>
#include <locale.h>
#include <poll.h>

enum {
    LARGEST_BATCH = 32,
    LARGEST_BATCH_SOURCE = 128 << 10,
    BATCHES_A_WORKER = 6,
    LONGEST_WAIT_MILLISECONDS = 200
};

typedef enum {
    STAGE_WAITING,
    STAGE_WAITING_ALONE,
    STAGE_CROWDED_OUT,
    STAGE_SENT,
    STAGE_ANSWERED,
    STAGE_DONE
} ItemStage;

typedef struct {
    Submission submission;
    ItemStage stage;
    /* One death proves nothing: the worker may have been killed from outside. */
    bool has_lost_worker;
    /* Whether its latest run had the host to itself. */
    bool had_host;
    Outcome outcome;
    Run run;
    Report report;
    /* The tests that are having their second chance, and the next method to consider for one. */
    SecondChance retried;
    int next_method;
    /* Those that are being run on other random numbers, or with disturbed rounding. */
    Redraws redraws;
    /* Once it has its verdict: whether one of its rivals is being tried, and how those before it did. */
    bool tries_rival;
    RivalResultList rivals;
} Item;

typedef struct {
    Arena arena;
    Item items[LARGEST_BATCH];
    int count, done;
} Batch;

typedef struct {
    Process *process;
    /* What it is working on. */
    Batch *batch;
    Item *items[LARGEST_BATCH];
    int count, answered;
} Assignee;

struct Pipeline {
    const Suite *suite;
    const SubmissionStream *stream;
    Assignee *assignees;
    struct pollfd *polls;
    /* Only the first `used_count` get work, which is fewer once the host has turned out to be too small. */
    int worker_count, used_count;
    /* How many items are crowded out, or running again for that. */
    int crowded_count;
    /* The batches from `oldest` up to `newest` are in use, each at its number modulo the ring's size. */
    Batch *ring;
    long ring_size, oldest, newest, next_submission;
    bool is_cancelled;
};

static Batch *batch_at(const Pipeline *pipeline, long number) {
    return &pipeline->ring[number % pipeline->ring_size];
}

static void answer_item(Item *item, Outcome outcome) {
    item->outcome = outcome;
    item->stage = STAGE_ANSWERED;
}

/* Most of the ring is there for when one submission holds up the rest. Its memory need not be touched until
 * then. */
static void take_warm_arena(Pipeline *pipeline, Batch *batch) {
    for (long number = pipeline->newest;
         !batch->arena.chunk && number < pipeline->oldest + pipeline->ring_size; number++) {
        batch->arena = batch_at(pipeline, number)->arena;
        batch_at(pipeline, number)->arena = (Arena){0};
    }
}

/* Towards the end of a class batches shrink, so that the workers finish together. */
static Batch *read_batch(Pipeline *pipeline) {
    long left = pipeline->stream->count - pipeline->next_submission,
         wanted = (left + pipeline->used_count - 1) / pipeline->used_count;
    if (!left || pipeline->newest - pipeline->oldest == pipeline->ring_size) return NULL;
    Batch *batch = batch_at(pipeline, pipeline->newest++);
    batch->count = batch->done = 0;
    take_warm_arena(pipeline, batch);
    for (size_t size = 0;
         batch->count < LARGEST_BATCH && batch->count < wanted && size < LARGEST_BATCH_SOURCE;) {
        Item *item = &batch->items[batch->count++];
        *item = (Item){.submission = pipeline->stream->read(pipeline->stream->state,
                                                            pipeline->next_submission++, &batch->arena)};
        if (item->submission.problem)
            answer_item(item, outcome_of_failure(&batch->arena, item->submission.problem_status,
                                                 item->submission.problem));
        size += item->submission.size;
    }
    return batch;
}

static bool take_items(Assignee *assignee, Batch *batch) {
    assignee->count = assignee->answered = 0;
    for (int index = 0; index < batch->count; index++) {
        Item *item = &batch->items[index];
        if (item->stage > STAGE_WAITING_ALONE) continue;
        bool is_alone = item->stage == STAGE_WAITING_ALONE;
        item->stage = STAGE_SENT;
        assignee->items[assignee->count++] = item;
        if (is_alone) break;
    }
    assignee->batch = assignee->count ? batch : NULL;
    return assignee->count > 0;
}

static void lose_worker(Assignee *assignee, const char *reason) {
    Outcome failure = process_failure(assignee->process, &assignee->batch->arena, reason);
    bool is_to_blame =
        assignee->count == 1 && (assignee->items[0]->has_lost_worker || assignee->items[0]->had_host);
    for (int index = assignee->answered; index < assignee->count; index++)
        assignee->items[index]->stage = STAGE_WAITING_ALONE;
    if (assignee->count == 1) assignee->items[0]->has_lost_worker = true;
    if (is_to_blame) answer_item(assignee->items[0], failure);
    assignee->batch = NULL;
}

static Assignment assignment_of(const Item *item) {
    return (Assignment){.files = item->submission.files,
                        .spares = item->submission.spares,
                        .tries_rival = item->tries_rival,
                        .rival = item->tries_rival ? item->run.outcome.rivals.items[item->rivals.count]
                                                   : (Rival){.owner = -1},
                        .retried = item->redraws.draws ? item->redraws.cases : item->retried.cases,
                        .is_trusted = item->retried.is_trusted,
                        .draws = item->redraws.draws,
                        .disturbs_rounding = item->redraws.disturbs_rounding,
                        .idle_cases = item->submission.idle_cases,
                        .alternative = item->submission.alternative};
}

static void send_items(Pipeline *pipeline, Assignee *assignee) {
    Arena *arena = &assignee->batch->arena;
    Request request = {.kind = REQUEST_GRADE, .provided = pipeline->suite->provided};
    for (int index = 0; index < assignee->count; index++)
        PUSH(arena, request.assignments, assignment_of(assignee->items[index]));
    const char *problem = assignee->process->id ? NULL : process_start(assignee->process, arena, false);
    if (!problem && !assignee->process->knows_suite)
        assignee->process->knows_suite = wire_send(assignee->process->socket, &pipeline->suite->message);
    if (problem || !assignee->process->knows_suite || !process_send(assignee->process, arena, &request))
        lose_worker(assignee, problem ? problem : WORKER_CRASHED);
}

static void give_work(Pipeline *pipeline, Assignee *assignee) {
    for (long number = pipeline->oldest;
         !assignee->batch && (number < pipeline->newest || read_batch(pipeline)); number++)
        if (take_items(assignee, batch_at(pipeline, number))) send_items(pipeline, assignee);
}

static void receive(Assignee *assignee) {
    Wire message;
    bool is_received = wire_receive(assignee->process->socket, &assignee->batch->arena, &message);
    while (is_received && message.input.size && assignee->answered < assignee->count) {
        Outcome outcome = {0};
        wire_outcome(&message, &outcome);
        is_received = !message.has_failed;
        if (is_received) answer_item(assignee->items[assignee->answered++], outcome);
    }
    if (!is_received)
        lose_worker(assignee, WORKER_CRASHED);
    else if (assignee->answered == assignee->count)
        assignee->batch = NULL;
}

/* Only the busy are listed, since poll refuses a list that is longer than the limit on open files. */
static void await_answers(Pipeline *pipeline) {
    Assignee *end = pipeline->assignees + pipeline->worker_count;
    nfds_t count = 0;
    for (const Assignee *assignee = pipeline->assignees; assignee != end; assignee++)
        if (assignee->batch)
            pipeline->polls[count++] = (struct pollfd){.fd = assignee->process->socket, .events = POLLIN};
    if (!count || poll(pipeline->polls, count, LONGEST_WAIT_MILLISECONDS) <= 0) return;
    const struct pollfd *next = pipeline->polls;
    for (Assignee *assignee = pipeline->assignees; assignee != end; assignee++)
        if (assignee->batch && next++->revents) receive(assignee);
}

/* A second chance is a courtesy: if it runs into a backstop, the first verdict stands. */
static void judge_first_choice(const Suite *suite, Batch *batch, Item *item) {
    if (!item->retried.cases.count)
        run_open(&item->run, &batch->arena, item->submission.files, item->outcome, suite->sent_case_count);
    else if (item->outcome.status == STATUS_PASSED) {
        item->run.outcome = item->outcome;
        run_add_record(&item->run, item->outcome.record);
    }
    item->run.passed_over = item->submission.passed_over;
    item->report = judge(suite, &item->run, item->submission.name);
    item->retried.cases.count = 0;
    while (!item->retried.cases.count && item->next_method < suite->plan.methods.count)
        item->retried = tests_to_retry(suite, &item->run, &item->report, item->next_method++);
}

/* Returns whether it must go to a worker again. */
static bool judge_answer(const Suite *suite, Batch *batch, Item *item) {
    if (item->outcome.shortage) {
        /* Even a second chance or a redraw might have changed the verdict. */
        run_open(&item->run, &batch->arena, item->submission.files, item->outcome, suite->sent_case_count);
        item->report = judge(suite, &item->run, item->submission.name);
        return false;
    }
    if (item->tries_rival) {
        RivalResult result =
            judge_rival(suite, &item->submission, &item->run, item->rivals.count, item->outcome);
        PUSH(&batch->arena, item->rivals, result);
    } else if (item->redraws.disturbs_rounding) {
        note_disturbances(suite, &item->run, item->outcome);
        item->report = judge(suite, &item->run, item->submission.name);
        item->redraws = plan_redraws(suite, &item->run, &item->report);
    } else if (item->redraws.draws) {
        weigh_redraws(suite, &item->run, &item->report, item->outcome);
        item->redraws = (Redraws){0};
    } else {
        judge_first_choice(suite, batch, item);
        if (item->retried.cases.count) return true;
        item->next_method = 0;
        if (item->report.status != STATUS_PASSED &&
            adopt_spares(&batch->arena, &item->submission, &item->outcome))
            return true;
        item->redraws = plan_disturbances(suite, &item->run, &item->report);
        if (!item->redraws.draws) item->redraws = plan_redraws(suite, &item->run, &item->report);
    }
    /* The arbiter may have met one on a draw or a rival. */
    report_shortage(&item->run, &item->report, item->run.outcome.shortage);
    if (item->report.shortage) return false;
    if (item->redraws.draws) return true;
    item->tries_rival = has_rival_to_try(suite, &item->run, &item->report, item->rivals);
    return item->tries_rival;
}

/* If it did well with the host to itself, there were too many workers. */
static bool is_crowded_out(Pipeline *pipeline, Item *item) {
    bool is_crowded = may_be_crowding(item->outcome.shortage) && !item->had_host;
    if (item->had_host && !item->outcome.shortage) pipeline->used_count = (pipeline->used_count + 1) / 2;
    pipeline->crowded_count += is_crowded - item->had_host;
    item->had_host = false;
    return is_crowded;
}

static void judge_item(Pipeline *pipeline, Batch *batch, Item *item) {
    item->stage = is_crowded_out(pipeline, item)                ? STAGE_CROWDED_OUT
                  : !judge_answer(pipeline->suite, batch, item) ? STAGE_DONE
                  : item->retried.cases.count                   ? STAGE_WAITING_ALONE
                                                                : STAGE_WAITING;
    batch->done += item->stage == STAGE_DONE;
}

static bool deliver(const SubmissionStream *stream, Item *item) {
    item->report.sender = item->submission.sender;
    name_passed_over(item->run.arena, &item->submission, &item->report);
    if (stream->keeps_sources) report_add_sources(&item->run, &item->report);
    return stream->deliver(stream->state, &item->report, item->run.arena);
}

static void judge_answers(Pipeline *pipeline) {
    for (long number = pipeline->oldest; number < pipeline->newest; number++) {
        Batch *batch = batch_at(pipeline, number);
        for (int index = 0; index < batch->count && batch->done < batch->count; index++)
            if (batch->items[index].stage == STAGE_ANSWERED)
                judge_item(pipeline, batch, &batch->items[index]);
    }
}

/* Even idle workers hold memory, processes and files, so all are stopped. */
static void give_host(Pipeline *pipeline, Batch *batch, Item *item) {
    for (int index = 0; index < pipeline->worker_count; index++)
        process_stop(pipeline->assignees[index].process);
    Assignee *first = pipeline->assignees;
    *first = (Assignee){.process = first->process, .batch = batch, .items = {item}, .count = 1};
    item->stage = STAGE_SENT;
    item->had_host = true;
    send_items(pipeline, first);
}

static void run_crowded_out(Pipeline *pipeline) {
    for (int index = 0; index < pipeline->worker_count; index++)
        if (pipeline->assignees[index].batch) return;
    for (long number = pipeline->oldest; number < pipeline->newest; number++) {
        Batch *batch = batch_at(pipeline, number);
        for (Item *item = batch->items; item != batch->items + batch->count; item++) {
            if (item->stage != STAGE_CROWDED_OUT) continue;
            give_host(pipeline, batch, item);
            return;
        }
    }
}

static void give_all_work(Pipeline *pipeline) {
    if (pipeline->crowded_count) run_crowded_out(pipeline);
    for (int index = 0; index < pipeline->used_count && !pipeline->crowded_count; index++)
        give_work(pipeline, &pipeline->assignees[index]);
}

Pipeline *pipeline_start(Arena *arena, const Suite *suite, const SubmissionStream *stream, Process *workers,
                         int worker_count) {
    long ring_size = (long)BATCHES_A_WORKER * worker_count;
    Pipeline *pipeline = NEW(arena, Pipeline);
    *pipeline = (Pipeline){.suite = suite,
                           .stream = stream,
                           .worker_count = worker_count,
                           .used_count = worker_count,
                           .ring_size = ring_size < stream->count ? ring_size : stream->count};
    pipeline->assignees = NEW_ARRAY(arena, Assignee, pipeline->worker_count);
    pipeline->polls = NEW_ARRAY(arena, struct pollfd, pipeline->worker_count);
    pipeline->ring = NEW_ARRAY(arena, Batch, pipeline->ring_size);
    for (int index = 0; index < pipeline->worker_count; index++)
        pipeline->assignees[index].process = &workers[index];
    return pipeline;
}

static Batch *judged_batch(const Pipeline *pipeline) {
    Batch *batch = pipeline->oldest < pipeline->newest ? batch_at(pipeline, pipeline->oldest) : NULL;
    return batch && batch->done == batch->count ? batch : NULL;
}

/* One round of sending, waiting and judging. Returns false if there is no more to do. */
static bool advance(Pipeline *pipeline) {
    const SubmissionStream *stream = pipeline->stream;
    pipeline->is_cancelled = pipeline->newest && stream->pause && !stream->pause(stream->state);
    if (pipeline->is_cancelled) return false;
    give_all_work(pipeline);
    if (pipeline->oldest == pipeline->newest) return false;
    await_answers(pipeline);
    /* Workers get their next batch before their last one is judged, so they do not wait for the judge. */
    give_all_work(pipeline);
    judge_answers(pipeline);
    return true;
}

CandidateList pipeline_next(Pipeline *pipeline) {
    CandidateList candidates = {0};
    while (!pipeline->is_cancelled && !judged_batch(pipeline) && advance(pipeline)) continue;
    Batch *batch = pipeline->is_cancelled ? NULL : judged_batch(pipeline);
    for (int index = 0; batch && index < batch->count; index++) {
        Item *item = &batch->items[index];
        PUSH(&batch->arena, candidates, ((Candidate){&item->submission, &item->run, &item->report}));
    }
    return candidates;
}

void pipeline_weigh_rivals(Pipeline *pipeline) {
    Batch *batch = judged_batch(pipeline);
    assert(batch);
    for (Item *item = batch->items; item != batch->items + batch->count; item++)
        weigh_rivals(&item->run, &item->report, item->rivals);
}

void pipeline_deliver(Pipeline *pipeline) {
    Batch *batch = judged_batch(pipeline);
    assert(batch);
    for (int index = 0; index < batch->count && !pipeline->is_cancelled; index++)
        pipeline->is_cancelled = !deliver(pipeline->stream, &batch->items[index]);
    arena_reset(&batch->arena);
    pipeline->oldest++;
}

void pipeline_end(Pipeline *pipeline) {
    bool is_cut_short = pipeline->is_cancelled || pipeline->oldest < pipeline->newest;
    for (int index = 0; index < pipeline->worker_count && is_cut_short; index++)
        process_stop(pipeline->assignees[index].process);
    for (long index = 0; index < pipeline->ring_size; index++) arena_release(&pipeline->ring[index].arena);
}

bool run_guarded(void (*work)(void *state), void *state) {
    /* The C library hands out one static object for this locale, so there is nothing to free. */
    locale_t host = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    bool is_finished = arena_attempt(work, state);
    uselocale(host);
    return is_finished;
}
