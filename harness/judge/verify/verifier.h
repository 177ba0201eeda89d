/* What the steps of one reference's verification share. */
#ifndef ASSAY_HARNESS_JUDGE_VERIFY_VERIFIER_H
#define ASSAY_HARNESS_JUDGE_VERIFY_VERIFIER_H

#include "harness/judge/explore/explore.h"
#include "harness/judge/explore/grading.h"
#include "harness/judge/verify/verify.h"
#include "harness/protocol/inspection.h"

/* A thread's processes, which serve one reference after another. They run only the instructor's own code, so
 * unlike a grader's they may both load a reference and grade. */
typedef struct {
    Process *workers;
    int worker_count;
    Helpers *helpers;
} WorkerPool;

/* With the cases that get to it, in order. */
typedef struct {
    Origin origin;
    NumberList cases;
} CoveredStatement;

typedef struct {
    Arena *arena;
    WorkerPool *worker_pool;
    const Wishes *wishes;
    Submission reference;
    Suite *suite;
    /* For each approach, its report on the suite. */
    LIST(Report) own;
    /* The arenas of those reports and of others like them. */
    LIST(Arena) taken;
    Verification found;
    /* Once coverage has been measured. */
    LIST(CoveredStatement) statements;
    /* NULL, unless the tests are candidates for `assay init` to choose from. Each case then gets a number for
     * each goal of coverage that it meets and each mutant that it fails, once each. */
    NumberList *achievements;
    /* If it is not NULL, only the mutants within it are duelled. */
    const Origin *duelled;
} Verifier;

static inline int goal_achievement(int goal) { return 2 * goal; }
static inline int mutant_achievement(int mutation) { return 2 * mutation + 1; }

/* ---- verify.c */
/* Coverage, and mutants if they are wished for. */
void measure_strength(Verifier *verifier);

/* ---- verifier.c */
void worker_pool_stop(WorkerPool *worker_pool);
void worker_pool_end(WorkerPool *worker_pool);
/* Frees the reports that it has kept. */
void verifier_release(Verifier *verifier);
/* Returns the problem, so that the caller may add a hint. */
Problem *remark(Verifier *verifier, RemarkKind kind, Location location, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Passes on the problems of a report that has no verdict, or of a reference that cannot be used. */
void remark_on_failure(Verifier *verifier, const Report *report);
/* A mutant that the host could not run is neither killed nor invalid, so the scores would be wrong. */
void remark_on_shortage(Verifier *verifier, const Report *report);
Location location_in_reference(const Verifier *verifier, Origin origin);
/* A copy of the suite with its own cases and methods, to be changed. It leaves out the search of each
 * submission that `@Explore` asks for. */
Suite suite_copy(Verifier *verifier);
/* Grades versions of the reference on the suite or a copy of it. */
void grade_versions(Verifier *verifier, Suite suite, const SubmissionStream *stream);
Report grade_version(Verifier *verifier, Suite suite, Submission version);
/* Gives a worker the suite, and asks it about the reference. */
Outcome ask_about_reference(Verifier *verifier, Suite suite, RequestKind kind);

/* ---- soundness.c */
/* Returns whether the reference passes its own suite. */
bool check_soundness(Verifier *verifier);

/* ---- weakness.c */
/* Whether the call has an argument that could change. */
bool has_changeable(const Expectation *expected);
void flag_weaknesses(Verifier *verifier);

/* ---- canonical.c: texts that change only when the meaning does. */
/* The roots of a graph, with sets, maps and fields sorted, and a fingerprint if the text hides a part. */
const char *canonical_values(Arena *arena, Bytes bytes);
/* The same without private fields. */
const char *canonical_outside(Arena *arena, Bytes bytes);
/* A fingerprint of the order of each set, map and queue whose type promises one, or NULL if there is none. */
const char *canonical_order(Arena *arena, const Graph *graph);
/* Quoted, with a fingerprint if it is cut. */
const char *canonical_text(Arena *arena, Bytes text);
const char *fingerprint_of(Arena *arena, Bytes bytes);
/* The same in any order. */
const char *fingerprint_of_all(Arena *arena, TextList texts);

/* ---- code.c */
/* Java without its comments and layout, with a fingerprint if it is cut. */
const char *canonical_code(Arena *arena, Bytes code);
/* The same, with `$1` for the first parameter and so on. */
const char *canonical_condition(Arena *arena, Bytes code, TextList parameters);
/* Adds each member of a file, whole and with numbers for the names of its variables. */
void add_members(Arena *arena, const char *code, TextList *members);

typedef struct {
    Span span;
    const char *text;
} CodePiece;

typedef LIST(CodePiece) CodePieceList;

/* The members of a file and the headings of its classes, each whole, with its annotations and its names. */
CodePieceList annotated_members(Arena *arena, const char *code);

/* ---- record.c */
enum { RECORD_VERSION = 2 };
/* Starts each fact that version 1 did not record. */
#define DETAIL_FACT "in full, "
#define RECORD_HEADING "assay record "
/* Starts the heading of an input that `@Explore` chose. */
#define GENERATED_HEADING "generated "
/* The fact that tells the code from which those inputs were chosen. */
#define CODE_FACT "chosen from code"

const char *record_text(Verifier *verifier);
/* All that the case with this index is given, so that two of a method with the same text are the same. */
const char *describe_inputs(Verifier *verifier, int index);

/* ---- drift.c */
void check_record(Verifier *verifier);

/* ---- coverage.c */
/* `reachable` is the outcome of the inspection. */
void measure_coverage(Verifier *verifier, const Inspection *inspection, Outcome reachable);

/* ---- idle_cases.c */
/* The cases whose coverage tells of all the code that they run. */
NumberList plain_calls(Verifier *verifier);
/* Those of them that cannot tell this mutant from the reference, in order. */
NumberList idle_cases(const Verifier *verifier, NumberList plain, const Mutation *mutation, Arena *arena);

/* ---- mutants.c */
void judge_mutants(Verifier *verifier, const Inspection *inspection);
Submission edited_reference(const Verifier *verifier, Origin edit, const char *replacement, Arena *arena);
Submission mutant_of(const Verifier *verifier, const Mutation *mutation, Arena *arena);

/* ---- survivors.c */
void examine_survivors(Verifier *verifier, const Inspection *inspection, NumberList survivors);

#endif
