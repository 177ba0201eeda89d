/* Runs a subject's job, and moves it to the second tier if it turns out to be hot.
 *
 * The program is then written again, in a unit of its own, and the system's compiler optimises the functions
 * that the samples point at. The job goes on from the start of the test that it was in. Both tiers give the
 * same record, so if anything fails here, it simply goes on under libtcc. */
#include "harness/worker/run/second_tier.h"

#include "harness/worker/tier/compiler.h"
#include "translate/emit/library.h"

#include <stdlib.h>
#include <unistd.h>

/* A job whose work moves on to other code is compiled again, but not without end. */
enum { MOST_COMPILATIONS = 3 };

typedef struct {
    Subject *subject;
    /* From all its runs so far. */
    StepSampleList samples;
    /* NULL while it is on the first tier. */
    Loaded *loaded;
} Promotion;

/* For `assay doctor` and the tests: every job goes to the second tier, and it is an error if one cannot. */
static bool is_forced(void) {
    const char *tier = getenv("ASSAY_TIER");
    return tier && strcmp(tier, "second") == 0;
}

/* The records of the two tiers can be joined only if their sites mean the same. */
static bool has_same_sites(const Translation *first, const Translation *second) {
    if (first->sites.count != second->sites.count) return false;
    for (int index = 0; index < first->sites.count; index++) {
        const Site *one = &first->sites.items[index], *other = &second->sites.items[index];
        if (one->kind != other->kind || one->source != other->source ||
            one->span.start != other->span.start || one->next_counted != other->next_counted)
            return false;
    }
    return true;
}

static Loaded *compile_and_load(Unit *unit) {
    Buffer source = loader_hot_source(unit);
    int object = compile_object(&source);
    if (object < 0) return NULL;
    Loaded *loaded = loader_load_with(unit, arena_format(unit->arena, "/proc/self/fd/%d", object));
    close(object);
    return loaded;
}

static void go_on_with(Promotion *promotion, Subject *again, Loaded *loaded) {
    Job *job = &promotion->subject->job, options = *job;
    options.test_count = 0;
    plan_job(again, loader_table(loaded, again->table), options);
    again->job.sites = options.sites;
    *job = again->job;
    if (promotion->loaded) loader_unload(promotion->loaded);
    promotion->loaded = loaded;
}

/* Returns false if that failed. Finding nothing worth compiling is no failure, but ends the sampling. */
static bool promote(Promotion *promotion, const JobEnd *end) {
    Subject *subject = promotion->subject, again = *subject;
    for (int index = 0; index < end->sample_count; index++)
        PUSH(&subject->worker->shared, promotion->samples, end->samples[index]);
    subject->job.sampling.hot = promotion->samples.items;
    subject->job.sampling.hot_count = promotion->samples.count;
    Unit unit;
    start_unit(subject->worker, &unit);
    unit_start_tiers(&unit);
    again.translation = subject->unwritten;
    emit_subject(&unit, &again);
    if (!has_same_sites(&subject->translation, &again.translation)) return false;
    again.translation.has_collector = subject->job.uses_collector;
    again.translation.verifies |= again.translation.tests_tier = is_forced();
    if (!unit_add_hot_code(&unit, library_bodies, promotion->samples)) {
        subject->job.sampling.is_on = false;
        return true;
    }
    Loaded *loaded = compile_and_load(&unit);
    if (loaded) go_on_with(promotion, &again, loaded);
    return loaded;
}

static const char *promote_at_once(Promotion *promotion) {
    Subject *subject = promotion->subject;
    Job rehearsal = subject->job;
    Buffer record = {.arena = subject->arena};
    JobEnd end = {0};
    rehearsal.has_streams = false;
    rehearsal.sampling = (Sampling){.is_on = true, .is_rehearsal = true};
    const char *problem = sandbox_run(&subject->worker->sandbox, &rehearsal, &record, &end);
    return problem || promote(promotion, &end) ? problem : SECOND_TIER_FAILED;
}

const char *run_on_best_tier(Subject *subject, Buffer *record, JobEnd *end) {
    Promotion promotion = {.subject = subject};
    Job *job = &subject->job, planned = *job;
    const char *problem = is_forced() && !library_is_traced ? promote_at_once(&promotion) : NULL;
    job->sampling.is_on = !is_forced() && !library_is_traced && has_system_compiler();
    for (int count = 1; !problem; count++) {
        problem = sandbox_run(&subject->worker->sandbox, job, record, end);
        if (problem || !end->is_hot) break;
        if (!promote(&promotion, end) || count == MOST_COMPILATIONS) job->sampling.is_on = false;
    }
    if (promotion.loaded) loader_unload(promotion.loaded);
    *job = planned;
    return problem;
}
