/* Checks an instructor's references: that each is sound, agrees with its record, and is strong enough. */
#ifndef ASSAY_HARNESS_JUDGE_VERIFY_VERIFY_H
#define ASSAY_HARNESS_JUDGE_VERIFY_VERIFY_H

#include "harness/judge/grade/class.h"
#include "harness/judge/report/format.h"

/* The parts of a verification, each of which is a test case in JUnit XML. */
typedef enum { ASPECT_SOUND, ASPECT_UNCHANGED, ASPECT_STRONG, ASPECT_COUNT } Aspect;

/* In rising order, since the gravest decides a reference's status and the exit status. */
typedef enum { GRAVITY_NONE, GRAVITY_FAILED, GRAVITY_BROKEN, GRAVITY_NOT_JUDGED, GRAVITY_COUNT } Gravity;

/* The name, the name for users, the aspect and the gravity. Those with no gravity are warnings. */
/* clang-format off */
#define REMARKS(X) \
    X(BROKEN, "broken", SOUND, BROKEN) \
    X(NOT_JUDGED, "not-judged", SOUND, NOT_JUDGED) \
    X(INCORRECT_PASSES, "incorrect-passes", SOUND, FAILED) \
    X(ZERO_COUNT, "zero-count", SOUND, NONE) \
    X(IDLE_CHECK, "idle-check", SOUND, NONE) \
    X(LOOSE_THRESHOLD, "loose-threshold", SOUND, NONE) \
    X(TABLE_ORDER, "table-order", SOUND, NONE) \
    X(NARROW_INPUTS, "narrow-inputs", SOUND, NONE) \
    X(REPEATED_TEST, "repeated-test", SOUND, NONE) \
    X(ACCIDENTAL_CRASH, "accidental-crash", SOUND, NONE) \
    X(ALTERNATIVE_DIFFERS, "alternative-differs", SOUND, NONE) \
    X(MISSING_RECORD, "missing-record", UNCHANGED, FAILED) \
    X(STALE_RECORD, "stale-record", UNCHANGED, FAILED) \
    X(DAMAGED_RECORD, "damaged-record", UNCHANGED, FAILED) \
    X(RECORD_ACCESS, "record-access", UNCHANGED, NOT_JUDGED) \
    X(DRIFT, "drift", UNCHANGED, FAILED) \
    X(NO_SOLUTION, "no-solution", STRONG, NONE) \
    X(BELOW_MINIMUM, "below-minimum", STRONG, FAILED)
/* clang-format on */

#define AS_REMARK(name, ...) REMARK_##name,
typedef enum { REMARKS(AS_REMARK) REMARK_COUNT } RemarkKind;

typedef struct {
    const char *name;
    Aspect aspect;
    Gravity gravity;
} RemarkInfo;

extern const RemarkInfo remark_info[REMARK_COUNT];

typedef struct {
    RemarkKind kind;
    Gravity gravity;
    Problem problem;
} Remark;

/* One line that differs from the record. `test` is NULL for a setting of the method, and `fact` for a whole
 * test or method. `before` is NULL for what is new, and `now` for what is gone. */
typedef struct {
    const char *subject, *test, *fact, *before, *now;
} Drift;

typedef enum { SCORE_LINE, SCORE_DECISION, SCORE_CONDITION, SCORE_MUTATION, SCORE_COUNT } ScoreKind;

extern const char *const score_names[SCORE_COUNT];

typedef struct {
    bool is_measured;
    long met, total;
} Score;

/* With nothing to meet, all is met. */
static inline double percentage_of(Score score) {
    return score.total ? 100.0 * (double)score.met / (double)score.total : 100;
}

typedef enum {
    SURVIVOR_NOT_DUELLED,
    SURVIVOR_KILLABLE,
    SURVIVOR_EQUIVALENT,
    SURVIVOR_OPEN,
    SURVIVOR_KIND_COUNT
} SurvivorKind;

/* A mutant that passes the suite. */
typedef struct {
    const char *kind, *original, *mutated;
    Location location;
    SurvivorKind fate;
    /* For SURVIVOR_KILLABLE: the annotation, and the first test of the comment in which it belongs. For a
     * JUnit suite it is the statements of a test, and there is no such place. */
    const char *test;
    Location comment;
    /* For SURVIVOR_OPEN: the inputs on which it is proved to make no difference, in words; or NULL. */
    const char *bound;
} Survivor;

/* A submission whose share of the points has changed. */
typedef struct {
    const char *submission, *student;
    Report before, now;
    TextList reasons;
} Move;

typedef struct {
    bool is_measured;
    long compared;
    LIST(Move) moves;
    /* The submissions that have no earlier result, and the results that lack their submission or source. */
    TextList uncompared;
} Impact;

typedef struct {
    const char *path;
    Gravity gravity;
    LIST(Remark) remarks;
    /* The suite could be loaded, so the rest is set. */
    bool is_usable, is_recorded_anew;
    int test_count;
    LIST(Drift) drifts;
    Score scores[SCORE_COUNT];
    LIST(Problem) gaps;
    /* Of the killed mutants, those that only a step limit caught. And the edits beyond the limit on mutants.
     */
    long stopped, left_out;
    LIST(Survivor) survivors;
    const Impact *impact;
} Verification;

enum { USUAL_MUTANT_EFFORT = 10, MOST_MUTANT_EFFORT = 10000 };

typedef struct {
    bool updates, is_strict, measures_coverage, mutates;
    /* One bit for each kind of warning that is not wanted. */
    unsigned allowed;
    double minimums[SCORE_COUNT];
    /* Of each duel, as in a Question; 0 for no duels. */
    int effort;
    int jobs;
    /* The paths of what is provided with every reference. */
    TextList provided;
} Wishes;

static inline const char *why_failed(Arena *arena, TestResult *test) {
    return first_reason(arena, &(Report){.tests = {test, 1, 1}});
}

/* ---- course.c */
#define RECORD_SUFFIX ".assay"

/* Adds the references at or under `path`, and the paths of those that are gone but still have a record. A
 * folder that `is_whole` is one reference. Returns what is wrong, or NULL. */
const char *find_references(Arena *arena, const char *path, bool is_whole, TextList *paths);

/* ---- verify.c */
/* Calls `deliver` for each path with its index, in any order and from any thread, but one call at a time. The
 * verification lives in `arena`, which is cleared afterwards. Returns false if memory ran out. */
bool verify_all(TextList paths, const Wishes *wishes,
                void (*deliver)(void *state, int index, Verification *verification, Arena *arena),
                void *state);

/* ---- impact.c */
/* The earlier scores come from `before`, an older reference, or else from `results`. The code comes from
 * `submissions`, or else from `results`. */
typedef struct {
    const char *reference, *before, *results;
    TextList submissions, provided;
    const char *encoding;
    int jobs;
} ImpactQuestion;

/* Returns what is wrong, or NULL. Where `reference` cannot be used, nothing is measured. */
const char *measure_impact(Arena *arena, const ImpactQuestion *question, Impact *impact);

#endif
