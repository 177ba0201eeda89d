/* One search, as its parts share it. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_SEARCH_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_SEARCH_H

#include "grammar/support/table.h"
#include "harness/judge/explore/datum.h"
#include "harness/judge/explore/helpers.h"
#include "harness/judge/grade/class.h"

typedef enum {
    /* The assumption rules it out, or the secret crashes on it. */
    INPUT_VERDICT_OUTSIDE,
    /* It could not be judged, as when the secret hits a limit. */
    INPUT_VERDICT_UNKNOWN,
    /* The attempt crashes or runs away on a degenerate input that the secret merely falls through. */
    INPUT_VERDICT_EXCUSED,
    /* The secret has an answer, and the attempt, if there is one, has the same. */
    INPUT_VERDICT_MATCH,
    INPUT_VERDICT_DIFFERENT,
    /* Any other difference would be better: the secret lets an exception of the library's through, which it
     * may not mean to; the two results print alike; the input tells of a hidden test; or the attempt needs
     * what assay lacks. */
    INPUT_VERDICT_DOUBTFUL,
    /* The attempt, or the only program, ran out of steps or stack. That may be slow rather than wrong. */
    INPUT_VERDICT_COSTLY
} InputVerdict;

/* An input that has been tried. A feature is a number for something that a run can do: take a branch, take it
 * so many times, or end in some way. */
typedef struct {
    Datum *input;
    double size;
    InputVerdict input_verdict;
    NumberList features;
    /* The sites of the outcomes of whole conditions, in a search that counts those. */
    NumberList decisions;
    Ending endings[SIDE_COUNT];
    long secret_steps, attempt_steps;
    /* What the attempt's run counts for in the search's `attempt_steps`. */
    long attempt_cost;
    bool overflows_stack;
    /* A program read standard input, a file, the clock or chance, which could have been otherwise. */
    bool uses_surroundings;
    /* Set by `find_excusable`. */
    Degeneracies excusable;
    /* Valid only in the round that made it; its hash lasts. */
    Path path;
    uint64_t path_hash;
    bool is_traced;
} Result;

typedef LIST(Result *) ResultList;

enum { MOST_WANTED = 2000, MOST_DIFFERING_ROWS = 3, MOST_MATCHING_ROWS = 4 };

typedef struct {
    long runs, steps, units;
} Budget;

typedef struct {
    Result *smallest;
    /* Whether a table should have a row that shows it. */
    bool deserves_row;
    /* It is that of returning true or false, or of throwing. */
    bool is_verdict;
    /* Whether a slow attempt has been given an input for it. */
    bool was_allotted;
    /* The arguments that have been ordinary in some run with it. */
    Degeneracies seen_ordinary;
} Feature;

/* Enough for an endless recursion to fill the stack. */
enum { FIRST_SPARE_STEPS = 60000 };

typedef struct {
    const Question *question;
    Helpers *helpers;
    /* The second is cleared after each round. */
    Arena *arena, *scratch;
    /* A suite of one case, the builder; and for each side the message of that suite. */
    Suite suite;
    Buffer messages[SIDE_COUNT];
    Domain domain;
    int side_count;
    Player players[SIDE_COUNT];
    Generator generator;
    Budget spent, allowed;
    long queries;
    /* What the attempt may take beyond a multiple of the secret's steps. */
    long spare_steps;
    /* All that it has taken. The budget counts only the secret's steps. */
    long attempt_steps;
    /* Those of each side's sites come first. */
    LIST(Feature) features;
    int first_features[SIDE_COUNT];
    Table named_features, wanted_paths, samples;
    /* Each was once the smallest with some feature. */
    ResultList corpus;
    /* The smallest that differ, those that the question wants, and the extremes of what is less sure. */
    ResultList differences, wanted, differing_seeds;
    Result *doubtful, *least_costly, *most_costly;
    /* Only a smaller costly input is worth another look. */
    double size_looked_at;
    /* Set for a second search, once the first has ended at differences that passed as tests. It ends at none,
     * and keeps them all as suspects. */
    bool is_sceptical;
    /* Set for a second search, once the first has followed all paths and null arguments have spoilt that. */
    bool is_short_of_proof;
    /* A program catches the stack or the heap running out, so its input alone does not decide what it does.
     */
    bool catches_exhaustion;
    /* A program's call may change fields that are not compared; some input has matched only by what
     * comparing allows, as for rounding. */
    bool keeps_state, has_near_match;
    /* Some run has ended in a NumberFormatException. */
    bool parses_numbers;
    ResultList suspects;
    /* The arguments that have been ordinary in some run, and those on which the attempt has been excused. */
    Degeneracies seen_ordinary, seen_excused;
    /* Every input is made to fit these. */
    Ties ties;
    InputTraits traits;
    /* The question's, as inputs. */
    DatumList examples;
    /* The generator's first numbers, which are the secret's own. */
    SampleList secrets_numbers;
    long features_found, runs_at_last_news;
    struct Paths *paths;
    struct Climber *climber;
    /* What has been proved, if not everything. */
    Bound bound;
    /* What ended the search early. */
    Outcome failure;
} Search;

static inline const TestedMethod *searched_method(const Search *search) {
    return &search->suite.plan.methods.items[search->suite.plan.cases.items[0].method];
}

/* ---- search.c */
/* `plan` is a described suite, and `test` the one of its tests to find inputs for. Returns false, with a
 * report, if a program cannot take part. */
bool search_start(Search *search, const SuitePlan *plan, int test, Exploration *failure);
void search_run(Search *search);
void search_end(Search *search);
/* Has the players, who have their processes, load the programs into this kind of worker. */
void invite_players(Search *search, Player *players, const char *program);
/* Tries the inputs, and keeps those that did something new. */
ResultList consider_inputs(Search *search, DatumList inputs);
/* Gives the generator a constant, unless it has that one or enough. */
void add_sample(Search *search, Sample sample);
void consider(Search *search, const Result *result);
Result *keep_result(Search *search, const Result *result);
bool is_over(const Search *search);

/* ---- trial.c */
/* The results are in the scratch arena. `attempt_steps` is 0 for the usual limit, or ALLOTTED for that
 * limit on those inputs that the attempt can afford. */
enum { ALLOTTED = -1 };
ResultList try_inputs(Search *search, DatumList inputs, long attempt_steps);
/* It first makes each input fit the search's ties, and gentle if the question is. */
Round round_of(Search *search, DatumList inputs, long steps);
/* Runs only the secret, and outside the budget. */
ResultList probe_secret(Search *search, DatumList inputs, long steps);

/* ---- costly.c */
/* After each round; and at the end of a duel that has found nothing else. */
void look_at_costly(Search *search);
void look_at_unanswered(Search *search);
void look_at_large_costly(Search *search);

/* ---- degenerate.c */
/* Those of the question's excused ones that the input has, whatever the secret does with them. */
Degeneracies degeneracies_of(const Search *search, Datum *input);
/* Takes note of a run on which the secret has an answer. */
void note_ordinary(Search *search, const Result *result);
/* Gives each result the degeneracies of its input that the secret merely falls through. */
void find_excusable(Search *search, ResultList results);
/* The input without those, in the scratch arena. */
Datum *ordinary_twin(const Search *search, const Result *result);
/* Whether one of its `excusable` ones is a negative size of a method. */
bool has_negative_size(const Search *search, const Result *result);
/* What no written test of the method has, and what none breaks. */
typedef struct {
    Degeneracies degeneracies;
    Ties ties;
} Untested;
Untested find_untested(const Suite *suite, Arena *arena, int method);

/* ---- dimensions.c */
/* Those of the question's allowed ones that the secret takes for granted. */
Ties find_ties(Search *search);
void fit_to_ties(const Search *search, Ties ties, Datum *input);
/* The sequences of an input that the search's ties give one length. */
typedef struct {
    const Datum *model, *follower;
} TiedPair;
typedef LIST(TiedPair) TiedPairList;
TiedPairList tied_sequences(const Search *search, Datum *input);
Ties ties_broken_by(const Graph *arguments);

/* ---- evidence.c */
/* A smaller structure has most traits by chance. */
enum { TELLING_LEVELS = 3 };
bool has_telling_example(const Search *search);
/* Gives the search its traits. */
void find_traits(Search *search);
/* It also makes the input's structures fit to be run. */
void fit_to_traits(const Search *search, Datum *input);

/* ---- starters.c */
void try_starters(Search *search);

/* ---- refusals.c */
/* Its message is NULL if there is no cause to refuse. */
typedef struct {
    const char *message, *hint;
} Refusal;
Refusal refusal_without_evidence(const Search *search, Arena *arena, const TestSpecification *test);
/* Returns true, with a report, if one answer is right for all the inputs of an `@Explore`. */
bool refuses_one_answer(Suite *suite, Report *failure);

/* ---- features.c */
void features_start(Search *search);
void add_features(Search *search, Side side, Run *run, const Observation *observation, Result *result);
bool has_feature(const Result *result, int feature);
bool is_secrets_branch(const Search *search, int feature);
/* For a feature of the secret's run: whether it is a branch or a way to end, and no mere count. */
bool is_secrets_behaviour(const Search *search, int feature);
int feature_of_branch(const Search *search, Side side, int site);
/* That of returning this truth value, or -1 if no kept input does. */
int feature_of_truth(const Search *search, Side side, bool is_true);
bool is_reached(const Search *search, Side side, int site);
bool has_reached_all(Search *search, Side side);
bool has_repeated_branch(const Search *search, Side side);
/* The sites from there on are in code that only makes or checks the inputs. */
int tested_site_count(const Search *search, Side side);
/* Counts the secret's branches, and lists those not taken if `unreached` is set. */
void count_coverage(Search *search, Exploration *exploration, Arena *unreached);

/* ---- climb.c */
/* Tries for branches that nothing has reached, until one holds out. Returns whether there is more to try. */
bool climb(Search *search);

/* ---- bounded.c */
void prove_within_bound(Search *search);

/* ---- edges.c */
void find_edge(Search *search);

/* ---- choice.c */
/* The smallest input that it can reach with the same verdict and, unless that is negative, this feature. */
Result *shrink(Search *search, Result *result, int feature);
/* The inputs for a table, smallest first. */
ResultList choose_rows(Search *search);
/* The inputs to grade with: those, and more. Each has its `excusable`. */
ResultList choose_tests(Search *search);

/* ---- openings.c */
/* Traces new inputs, and asks the solver for up to so many ways that none has taken. Returns whether there
 * may be more to ask. */
bool open_paths(Search *search, int most_queries);

/* ---- paths.c */
bool paths_are_exhausted(const Search *search);
void paths_end(Search *search);

/* ---- explore.c */
#define NO_FAIR_INPUT \
    "no input was found on which this code gives an answer within the limits and any `@Assume`"
/* Makes the search's failure the exploration's, in `arena`. */
void report_failure(const Search *search, Arena *arena, Exploration *exploration);

/* ---- candidates.c */
/* A thread's processes and memory, which last from one batch to the next. */
typedef struct Searcher Searcher;
Searcher *searchers_new(Arena *arena, int thread_count);
/* Amends the reports of those in which it finds a difference. Returns false if memory ran out. */
bool search_candidates(Searcher *searchers, int thread_count, const Suite *suite, CandidateList candidates);
void searchers_end(Searcher *searchers, int thread_count);

/* ---- rows.c */
/* The request that reads the question's secret. */
Request reference_request(const Question *question);
ChosenInput chosen_input(Arena *arena, const TestedMethod *method, const Datum *input, int test);
/* Runs the inputs again, from their Java, and gives the exploration its rows. */
void run_rows(Helpers *helpers, Arena *arena, const Question *question, ChosenInputList inputs,
              Exploration *exploration);

#endif
