/* Submissions travel in batches, which share libtcc's fixed cost and a round trip. A fixed ring of batches
 * bounds the memory, however large the class. If a worker dies, what it had is sent again one at a time, so
 * that only the submission that kills a worker on its own is marked. */
#include "harness/judge/grade/class.h"

#include "harness/judge/grade/rivals.h"

#include <locale.h>
#include <poll.h>

enum {
    LARGEST_BATCH = 32,
    LARGEST_BATCH_SOURCE = 128 << 10,
    BATCHES_A_WORKER = 6,
    LONGEST_WAIT_MILLISECONDS = 200
};

typedef enum { STAGE_WAITING, STAGE_WAITING_ALONE, STAGE_SENT, STAGE_ANSWERED, STAGE_DONE } Stage;

typedef struct {
    Submission submission;
    Stage stage;
    /* One death proves nothing: the worker may have been killed from outside. */
    bool has_lost_worker;
    Outcome outcome;
    Run run;
    Report report;
    /* The tests that are having their second chance, and the next method to consider for one. */
    NumberList retried;
    int next_method;
    /* Once it has its verdict: whether one of its rivals is being tried, and how many have been. */
    bool tries_rival;
    int rivals_tried;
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
} Seat;

typedef struct {
    const Suite *suite;
    const Roster *roster;
    Arena arena;
    Seat *seats;
    struct pollfd *polls;
    int seat_count;
    /* The batches from `oldest` up to `newest` are in use, each at its number modulo the ring's size. */
    Batch *ring;
    long ring_size, oldest, newest, next_submission;
    bool is_cancelled, lacks_memory;
    /* What the suite's searches keep from one batch to the next. */
    void *searchers;
} Job;

static Batch *batch_at(const Job *job, long number) { return &job->ring[number % job->ring_size]; }

static void answer_item(Item *item, Outcome outcome) {
    item->outcome = outcome;
    item->stage = STAGE_ANSWERED;
}

/* Most of the ring is there for when one submission holds up the rest. Its memory need not be touched until
 * then. */
static void take_warm_arena(Job *job, Batch *batch) {
    for (long number = job->newest; !batch->arena.chunk && number < job->oldest + job->ring_size; number++) {
        batch->arena = batch_at(job, number)->arena;
        batch_at(job, number)->arena = (Arena){0};
    }
}

/* Towards the end of a class batches shrink, so that the workers finish together. */
static Batch *read_batch(Job *job) {
    long left = job->roster->count - job->next_submission,
         wanted = (left + job->seat_count - 1) / job->seat_count;
    if (!left || job->newest - job->oldest == job->ring_size) return NULL;
    Batch *batch = batch_at(job, job->newest++);
    batch->count = batch->done = 0;
    take_warm_arena(job, batch);
    for (size_t size = 0;
         batch->count < LARGEST_BATCH && batch->count < wanted && size < LARGEST_BATCH_SOURCE;) {
        Item *item = &batch->items[batch->count++];
        *item = (Item){.submission =
                           job->roster->read(job->roster->state, job->next_submission++, &batch->arena)};
        if (item->submission.problem)
            answer_item(item, outcome_of_failure(&batch->arena, item->submission.problem_status,
                                                 item->submission.problem));
        size += item->submission.size;
    }
    return batch;
}

static bool take_items(Seat *seat, Batch *batch) {
    seat->count = seat->answered = 0;
    for (int index = 0; index < batch->count; index++) {
        Item *item = &batch->items[index];
        if (item->stage > STAGE_WAITING_ALONE) continue;
        bool is_alone = item->stage == STAGE_WAITING_ALONE;
        item->stage = STAGE_SENT;
        seat->items[seat->count++] = item;
        if (is_alone) break;
    }
    seat->batch = seat->count ? batch : NULL;
    return seat->count > 0;
}

static void lose_worker(Seat *seat, const char *reason) {
    process_stop(seat->process);
    bool is_to_blame = seat->count == 1 && seat->items[0]->has_lost_worker;
    for (int index = seat->answered; index < seat->count; index++)
        seat->items[index]->stage = STAGE_WAITING_ALONE;
    if (seat->count == 1) seat->items[0]->has_lost_worker = true;
    if (is_to_blame)
        answer_item(seat->items[0], outcome_of_failure(&seat->batch->arena, STATUS_ERROR, reason));
    seat->batch = NULL;
}

static Assignment assignment_of(const Item *item) {
    return (Assignment){.files = item->submission.files,
                        .spares = item->submission.spares,
                        .tries_rival = item->tries_rival,
                        .rival = item->tries_rival ? item->run.outcome.rivals.items[item->rivals_tried]
                                                   : (Rival){.owner = -1},
                        .retried = item->retried,
                        .alternative = item->submission.alternative};
}

static void send_items(Job *job, Seat *seat) {
    Arena *arena = &seat->batch->arena;
    Request request = {.kind = REQUEST_GRADE};
    for (int index = 0; index < seat->count; index++)
        PUSH(arena, request.assignments, assignment_of(seat->items[index]));
    const char *problem = seat->process->id ? NULL : process_start(seat->process, arena, false);
    if (!problem && !seat->process->knows_suite)
        seat->process->knows_suite = wire_send(seat->process->socket, &job->suite->message);
    if (problem || !seat->process->knows_suite || !process_send(seat->process, arena, &request))
        lose_worker(seat, problem ? problem : WORKER_CRASHED);
}

static void give_work(Job *job, Seat *seat) {
    for (long number = job->oldest; !seat->batch && (number < job->newest || read_batch(job)); number++)
        if (take_items(seat, batch_at(job, number))) send_items(job, seat);
}

static void receive(Seat *seat) {
    Wire message;
    bool is_received = wire_receive(seat->process->socket, &seat->batch->arena, &message);
    while (is_received && message.input.size && seat->answered < seat->count) {
        Outcome outcome = {0};
        wire_outcome(&message, &outcome);
        is_received = !message.has_failed;
        if (is_received) answer_item(seat->items[seat->answered++], outcome);
    }
    if (!is_received)
        lose_worker(seat, WORKER_CRASHED);
    else if (seat->answered == seat->count)
        seat->batch = NULL;
}

static void await_answers(Job *job) {
    bool is_any_busy = false;
    for (int index = 0; index < job->seat_count; index++) {
        const Seat *seat = &job->seats[index];
        job->polls[index] = (struct pollfd){.fd = seat->batch ? seat->process->socket : -1, .events = POLLIN};
        is_any_busy |= seat->batch != NULL;
    }
    if (!is_any_busy || poll(job->polls, (nfds_t)job->seat_count, LONGEST_WAIT_MILLISECONDS) <= 0) return;
    for (int index = 0; index < job->seat_count; index++)
        if (job->polls[index].revents) receive(&job->seats[index]);
}

/* A second chance is a courtesy: if it runs into a backstop, the first verdict stands. */
static void judge_first_choice(const Suite *suite, Batch *batch, Item *item) {
    if (!item->retried.count)
        run_open(&item->run, &batch->arena, item->submission.files, item->outcome, suite->sent_case_count);
    else if (item->outcome.status == STATUS_PASSED) {
        item->run.outcome = item->outcome;
        run_add_record(&item->run, item->outcome.record);
    }
    item->report = judge(suite, &item->run, item->submission.name);
    item->retried.count = 0;
    while (!item->retried.count && item->next_method < suite->plan.methods.count)
        item->retried = tests_to_retry(suite, &item->run, &item->report, item->next_method++);
}

/* Returns whether it must go to a worker again. */
static bool judge_answer(const Suite *suite, Batch *batch, Item *item) {
    if (item->tries_rival) {
        weigh_rival(suite, &item->submission, &item->run, &item->report, item->rivals_tried++, item->outcome);
    } else {
        judge_first_choice(suite, batch, item);
        if (item->retried.count) return true;
        item->next_method = 0;
        if (item->report.status != STATUS_PASSED &&
            adopt_spares(&batch->arena, &item->submission, &item->outcome))
            return true;
    }
    item->tries_rival = has_rival_to_try(&item->run, &item->report, item->rivals_tried);
    return item->tries_rival;
}

static void judge_item(const Suite *suite, Batch *batch, Item *item) {
    item->stage = !judge_answer(suite, batch, item) ? STAGE_DONE
                  : item->retried.count             ? STAGE_WAITING_ALONE
                                                    : STAGE_WAITING;
    batch->done += item->stage == STAGE_DONE;
}

static bool deliver(const Roster *roster, Item *item) {
    item->report.sender = item->submission.sender;
    name_passed_over(item->run.arena, &item->submission, &item->report);
    if (roster->keeps_sources) report_add_sources(&item->run, &item->report);
    return roster->deliver(roster->state, &item->report, item->run.arena);
}

static void search_batch(Job *job, Batch *batch) {
    CandidateList candidates = {0};
    for (Item *item = batch->items; item != batch->items + batch->count; item++)
        PUSH(&batch->arena, candidates, ((Candidate){&item->submission, &item->run, &item->report}));
    if (!job->suite->searches->run(job->suite, candidates, job->seat_count, &job->searchers))
        job->is_cancelled = job->lacks_memory = true;
}

static void judge_and_deliver(Job *job) {
    for (long number = job->oldest; number < job->newest; number++) {
        Batch *batch = batch_at(job, number);
        for (int index = 0; index < batch->count && batch->done < batch->count; index++)
            if (batch->items[index].stage == STAGE_ANSWERED)
                judge_item(job->suite, batch, &batch->items[index]);
        if (number != job->oldest || batch->done < batch->count) continue;
        if (job->suite->searches && !job->is_cancelled) search_batch(job, batch);
        for (int index = 0; index < batch->count && !job->is_cancelled; index++)
            job->is_cancelled = !deliver(job->roster, &batch->items[index]);
        arena_reset(&batch->arena);
        job->oldest++;
    }
}

static void give_all_work(Job *job) {
    for (int index = 0; index < job->seat_count && !job->is_cancelled; index++)
        give_work(job, &job->seats[index]);
}

static void run_job(Job *job, Process *workers) {
    job->seats = NEW_ARRAY(&job->arena, Seat, job->seat_count);
    job->polls = NEW_ARRAY(&job->arena, struct pollfd, job->seat_count);
    job->ring = NEW_ARRAY(&job->arena, Batch, job->ring_size);
    for (int index = 0; index < job->seat_count; index++) job->seats[index].process = &workers[index];
    /* Workers get their next batch before their last one is judged, so they do not wait for the judge. */
    for (give_all_work(job); job->oldest < job->newest && !job->is_cancelled; give_all_work(job)) {
        await_answers(job);
        give_all_work(job);
        judge_and_deliver(job);
        if (job->roster->pause && !job->roster->pause(job->roster->state)) job->is_cancelled = true;
    }
}

typedef struct {
    Job job;
    Process *workers;
} Attempt;

static void attempt_job(void *attempt) { run_job(&((Attempt *)attempt)->job, ((Attempt *)attempt)->workers); }

bool grade_class(const Suite *suite, const Roster *roster, Process *workers, int worker_count) {
    long ring_size = (long)BATCHES_A_WORKER * worker_count;
    Attempt attempt = {{.suite = suite,
                        .roster = roster,
                        .seat_count = worker_count,
                        .ring_size = ring_size < roster->count ? ring_size : roster->count},
                       workers};
    bool is_finished = arena_attempt(attempt_job, &attempt) && !attempt.job.lacks_memory;
    if (suite->searches) suite->searches->end(attempt.job.searchers);
    for (int index = 0; index < worker_count && (!is_finished || attempt.job.is_cancelled); index++)
        process_stop(&workers[index]);
    for (long index = 0; attempt.job.ring && index < attempt.job.ring_size; index++)
        arena_release(&attempt.job.ring[index].arena);
    arena_release(&attempt.job.arena);
    return is_finished;
}

bool run_guarded(void (*work)(void *state), void *state) {
    /* The C library hands out one static object for this locale, so there is nothing to free. */
    locale_t host = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    bool is_finished = arena_attempt(work, state);
    uselocale(host);
    return is_finished;
}
