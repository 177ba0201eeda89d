/* A reference that has been run: its tests, and what they should give. Only the judge ever holds this. */
#ifndef ASSAY_HARNESS_GRADE_SUITE_H
#define ASSAY_HARNESS_GRADE_SUITE_H

#include "harness/grade/process.h"
#include "harness/grade/run.h"
#include "harness/grade/submission.h"

typedef LIST(const Graph *) GraphList;

/* Worked out once a job, so that judging a submission that agrees is little more than comparing bytes. */
typedef struct {
    const char *name;
    const Observation *observation;
    /* The arguments before and after the call, and the value returned; any may be missing. */
    Bytes before, after;
    const Graph *after_graph, *result_graph;
    /* Equal bytes mean equal values, unless part of a value cannot be compared or depends on pairing classes. */
    bool is_plain_result, is_plain_after, changes_nothing;
    Thrown thrown;
    Bytes output;
    GraphList states;
    AllocationList allocations[2];
    long counts[METRIC_COUNT];
    const char *texts[METRIC_COUNT];
} Expectation;

typedef struct {
    SuitePlan plan;
    /* With the output added where the reference prints; one for each method. */
    MetricSet *metrics;
    Expectation *expectations;
    Run run;
} Suite;

/* Runs the reference in `worker`, which is started if need be and is dismissed, since it has seen the answers. If the
 * suite cannot be used, returns NULL and a report that says why. */
Suite *suite_load(Arena *arena, Process *worker, const Submission *reference, const char *method_filter, Report *failure);

/* ---- verdict.c */
Report judge(const Suite *suite, Run *run, const char *name);
/* The method's tests that were stopped and deserve a second chance, cheapest first. */
NumberList tests_to_retry(const Suite *suite, const Run *run, const Report *report, int method);

/* ---- ending.c */
/* How a call that did not return ended, as words that follow "it", and where. */
const char *describe_ending(Run *run, const Observation *observation, long reference_steps, LocationList *locations);

/* ---- checks.c */
typedef struct {
    Run *run;
    Comparer comparer;
    const TestedMethod *method;
    const Expectation *expected;
    const Observation *found;
    /* Of the tested method, for a failure that has no better place. */
    Origin origin;
} Trial;

/* For a call that ended as the reference's did, or at least by returning or throwing. */
void check_metric(Trial *trial, Check *check);
void check_returned_value(Trial *trial, Check *check);
/* Without trailing blanks, carriage returns or empty last lines. */
Bytes output_normalised(Arena *arena, Bytes output);
GraphList states_of(Run *run, const Observation *observation, NumberList *sites);
/* The arguments that a call could have changed, by name. */
const char *render_changeable(Arena *arena, const Graph *arguments, TextList names);
const char *render_states(Arena *arena, GraphList states);
const char *render_allocations(Arena *arena, AllocationList allocations);

#endif
