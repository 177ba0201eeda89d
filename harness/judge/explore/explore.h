/* Searches for inputs: those that reach each behaviour of a method, or those on which two programs differ.
 * Every budget is counted, so the same question always gets the same answer. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_EXPLORE_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_EXPLORE_H

#include "harness/judge/grade/class.h"

/* The processes that a search uses: workers, tracers and the solver. Each starts when it is first needed, and
 * is kept for the next search. A set of helpers serves one thread at a time. */
typedef struct Helpers Helpers;

/* NULL if there is no memory. */
Helpers *helpers_new(void);
/* Ends the processes that have seen a program. The solver, which keeps nothing, stays. */
void helpers_forget(Helpers *helpers);
void helpers_free(Helpers *helpers);

/* With Question.follows_path, a Path's sites are numbered among those of the explored method that are on
 * paths, marks included, when it is lowered with these hooks. Its entry is 1. */
#define PATH_SITES (SITES(STATEMENT) | SITES(BRANCH) | SITES(DECISION))

/* A set of the ways in which a method's arguments can be degenerate: see degenerate.c. */
typedef uint64_t Degeneracies;

/* A set of pairs of dimensions that have one length: see dimensions.c. Dimension 2k is the length of argument
 * k, and 2k + 1 that of its rows. */
typedef uint64_t Ties;
enum { DIMENSIONS = 8 };

/* For each argument, a set of what generated inputs keep to: see traits.h. */
typedef uint32_t Traits;
enum { ARGUMENTS_WITH_TRAITS = 8 };
typedef struct InputTraits {
    Traits of[ARGUMENTS_WITH_TRAITS];
    /* Those that its lists may have. */
    Knots knots;
} InputTraits;

/* Words such as "`head`: sorted, no 0", or NULL if there are none. */
const char *describe_traits(Arena *arena, const TestedMethod *method, const InputTraits *traits);

/* The arguments of a method's written tests; and of those that a search may start from, which are the hidden
 * ones only if all are. */
typedef struct {
    GraphList all, shown;
    /* For a class: its written scenarios. */
    TextList scenarios;
} Examples;

/* What loading a suite has settled for one `@Explore`. */
typedef struct Premises {
    Examples examples;
    InputTraits traits;
    bool reaches_every_branch;
} Premises;

typedef LIST(Bytes) TapeList;

typedef struct {
    bool has_lengths, has_depths, has_quantities, has_characters, may_share_array;
    Omissions omissions;
} InputContents;

/* The inputs with no length or nesting of objects above `longest`, no whole number beyond `largest` on either
 * side of 0, and only printable ASCII characters. There is no bound if `longest` is 0. */
typedef struct {
    int longest, largest;
    /* Each string counts twice, as a literal and as a copy. */
    bool has_copies;
    /* How many of them the secret hits a limit on. */
    long left_out;
    InputContents contents;
    /* What the programs may differ in all the same: see Search. */
    bool keeps_state, has_near_match;
} Bound;

/* Words such as `any input with lengths up to 3`, or NULL if there is no bound. */
const char *describe_bound(Arena *arena, Bound bound);

typedef struct {
    /* The program to explore or, with an attempt, the secret. */
    const Submission *secret, *attempt;
    /* `name`, `Class.name`, a signature such as `search(int[], int)`, a class for sequences of calls, or NULL
     * where the choice is plain. */
    const char *method;
    /* The budget as a percentage of the default; 0 is 100. */
    int effort;
    /* Without an attempt: leave out null arguments and accidental crashes, as a duel does. */
    bool is_fair;
    /* As fair, and as grading does it: no extreme values, and none on which the secret overflows. */
    bool is_gentle;
    /* With an attempt: try null for every parameter, as exploring does. */
    bool offers_null;
    /* Leave out the solver; and the changing of earlier inputs too. */
    bool skips_solver, is_blind;
    /* With an attempt: be gentle, and compare only what the secret's annotations check, as grading does.
     * Otherwise side effects and output always count. */
    bool keeps_checks;
    /* With that: the secret prints on some test, so output counts on every input. */
    bool compares_output;
    /* With that: look only for wrong values, and not at how the attempt gets them. */
    bool checks_only_values;
    /* In grading: those that no written test has, and on which a crash may therefore be excused. */
    Degeneracies excused;
    /* In grading: those that no written test breaks. Unless there are none, inputs also keep to traits. */
    Ties allowed_ties;
    /* In grading: the written tests; and the traits, if an earlier search has found them. */
    Examples examples;
    const InputTraits *traits;
    /* In grading: the suite and its method. A difference that tells of a hidden test is the last resort. */
    const Suite *graded_suite;
    int graded_method;
    /* With an attempt: the names of fields that are not compared. */
    TextList unseen_fields;
    /* With an attempt: no row differs if what the secret gives on some row rests on chance. */
    bool distrusts_chance;
    /* With an attempt: end at the first difference, and give only that row. */
    bool wants_one_row;
    /* With that: nobody will read the row, so it need not be made small. */
    bool takes_any_size;
    /* Where the search neither finds a difference nor follows every path, go on to try for a bound. */
    bool wants_bound;
    /* More questions about the same secret will follow, so it is worth a process to keep it loaded. */
    bool is_one_of_many;
    /* With an attempt: the tapes of rows that earlier questions about this method gave. If the two programs
     * seem to differ on any, those are the rows, and there is no search. */
    TapeList seeds;
    /* Calls to run and list first, each as the text between the brackets of a `@Test`. */
    TextList given;
    bool skips_search, follows_path;
    /* If set, it chooses the rows: it sees the path of each new run, and returns whether to keep the input. A
     * kept input is made smaller only along the same path. The search ends once `is_done` returns true. */
    bool (*wants)(void *state, Path path);
    bool (*is_done)(void *state);
    /* Optional, with `wants`: how many of the path's waypoints settle all that is of interest in it. The
     * solver is not asked about what comes later, such as the digits of a result, and `is_exhaustive` leaves
     * it out. */
    int (*decisive_length)(void *state, Path path);
    void *state;
} Question;

typedef struct {
    /* Within the row's annotation. */
    Span span;
    struct Behaviour *behaviour;
} CallOutcome;

/* What one program did on one input. */
typedef struct Behaviour {
    /* The value, or words such as `throws IllegalArgumentException`. */
    const char *result;
    /* The value as Java for `@Expect`, or the exception as `Name.class`; NULL if it cannot be written. */
    const char *java;
    /* Each is NULL if there is none: what was printed, the exception with its message, and the arguments
     * after the call if they changed. */
    const char *output, *exception, *after;
    /* With `after`: each argument as Java, or NULL if it is unchanged or cannot be written. */
    TextList changes;
    /* The result as it was recorded, if there is one; and with `after`, the arguments. */
    Value value;
    const Graph *arguments_after;
    /* If it threw: that in words, with the line and any reason. */
    const char *ending;
    LocationList stack;
    Path path;
    /* For a class: what each call did. */
    LIST(CallOutcome) calls;
    /* It ended in a failed `assert`, or in an exception that the program's own code did not throw. */
    bool is_finding, exits;
} Behaviour;

typedef struct {
    /* Plain Java on one line: the arguments, each one and all together; or for a class, the statements. */
    TextList values;
    const char *arguments;
    /* The statements that join the nodes which the `values` name, or NULL. The `arguments` have them too. */
    const char *set_up;
    /* The same as a whole `@Test(...)` or `@Scenario("...") {...}`. */
    const char *annotation;
    /* The same as a seed, if the search made it. */
    Bytes tape;
    Behaviour secret, attempt;
    /* With an attempt: its checks, as grading would give them. The row matches if they passed. */
    TestResult verdict;
} Row;

typedef enum { VERDICT_DIFFERENT, VERDICT_SAME, VERDICT_NO_DIFFERENCE_FOUND } Verdict;

typedef struct {
    /* Unless its status is STATUS_PASSED, nothing else is set. Its problems are then the attempt's if
     * `blames_attempt`, and otherwise the secret's. */
    Report failure;
    bool blames_attempt;
    /* What was explored; its `name` is NULL for a class. */
    TestedMethod method;
    const char *class_name;
    Domain domain;
    LIST(Row) rows;
    Verdict verdict;
    /* Its message is NULL unless the attempt's method has another return type than the secret's. */
    Problem other_result;
    /* Every path was followed exactly, so what no run did, no input does. */
    bool is_exhaustive;
    /* Otherwise the same holds of the inputs within this. */
    Bound bound;
    /* The rows are seeds, so if none of them will do, the question is still to be searched. */
    bool has_only_seeds;
    /* Of the explored program or secret, and the places of the ways not taken. */
    int branches, branches_reached;
    LIST(Problem) unreached;
    long runs, queries;
} Exploration;

/* All that it returns lives in `arena`. */
Exploration explore(Helpers *helpers, Arena *arena, const Question *asked);

#endif
