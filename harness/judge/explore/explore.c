/* This takes a Question to its answer. A worker first describes the inputs that the method can have, the
 * search then looks among those, and the chosen ones are run again as ordinary tests to make the rows. Only a
 * row that fails as a test counts as a difference. If the search saw one that no row bears out, it is run
 * once more, with more doubt of its own comparisons. */
#include "harness/judge/explore/search.h"

#include "harness/judge/grade/generated.h"

/* The outcome may lie in the search's memory, which the report outlives. */
static Report report_of(Arena *arena, const Submission *program, Outcome outcome) {
    Outcome copy = {.status = outcome.status, .shortage = outcome.shortage};
    FOR_EACH (finding, outcome.findings) {
        SourceFile file = {arena_text(arena, finding.provided.name), finding.provided.text};
        if (file.name) file.text.bytes = arena_copy(arena, file.text.bytes, file.text.size);
        PUSH(arena, copy.findings,
             ((Finding){finding.origin, arena_text(arena, finding.message), arena_text(arena, finding.hint),
                        file}));
    }
    Run run;
    run_open(&run, arena, program->files, copy, 0);
    return run_report(&run, program->name);
}

static void fail_for(Arena *arena, const Submission *program, Status status, const char *message,
                     Exploration *exploration) {
    exploration->failure = report_of(arena, program, outcome_of_failure(arena, status, message));
}

void report_failure(const Search *search, Arena *arena, Exploration *exploration) {
    const Question *question = search->question;
    exploration->failure =
        report_of(arena, exploration->blames_attempt ? question->attempt : question->secret, search->failure);
}

static Row draft_of(Arena *arena, const Search *search, const Datum *input) {
    Row draft = {.tape = datum_tape(arena, input)};
    if (searched_method(search)->name)
        draft.values = arguments_java(arena, input, &draft.set_up);
    else
        PUSH(arena, draft.values, datum_java(arena, input));
    return draft;
}

/* What the search knows of each row before it is run. */
typedef LIST(Row) RowList;

/* All paths may have been followed and still leave the programs differing in what is not compared. */
static bool proves_all(const Search *search) {
    return paths_are_exhausted(search) && !search->is_short_of_proof &&
           !(search->question->attempt && (search->keeps_state || search->has_near_match));
}

static void find_inputs(Search *search, Arena *arena, ChosenInputList *inputs, RowList *drafts,
                        Exploration *exploration) {
    search_run(search);
    exploration->is_exhaustive = proves_all(search);
    bool has_doubts = search->is_sceptical || search->doubtful;
    if (search->question->wants_bound && !exploration->is_exhaustive && !has_doubts && !is_over(search))
        prove_within_bound(search);
    if (!search->doubtful && !search->differences.count && search->wanted.count < MOST_WANTED)
        exploration->bound = search->bound;
    exploration->has_only_seeds = search->differing_seeds.count > 0;
    exploration->runs = search->spent.runs;
    exploration->queries = search->queries;
    FOR_EACH (result, choose_rows(search)) {
        PUSH(arena, *inputs, chosen_input(arena, searched_method(search), result->input, 0));
        PUSH(arena, *drafts, draft_of(arena, search, result->input));
    }
    count_coverage(search, exploration, arena);
    exploration->is_exhaustive &= !search->differences.count && !search->suspects.count &&
                                  !search->doubtful && !search->most_costly &&
                                  search->wanted.count < MOST_WANTED;
    if (search->differences.count) exploration->verdict = VERDICT_DIFFERENT;
}

static void search_for_rows(Search search, Arena *arena, ChosenInputList *inputs, RowList *drafts,
                            Exploration *exploration) {
    const Question *question = search.question;
    Outcome described = describe_secret(search.helpers, arena, question->secret, reference_request(question));
    exploration->failure = report_of(arena, question->secret, described);
    if (described.status != STATUS_PASSED) return;
    exploration->method = described.suite.methods.items[0];
    exploration->class_name = described.suite.classes.items[exploration->method.owner].name;
    exploration->domain = described.suite.tests.items[0].domain;
    if (search_start(&search, &described.suite, 0, exploration))
        find_inputs(&search, arena, inputs, drafts, exploration);
    search_end(&search);
    if (search.failure.status)
        report_failure(&search, arena, exploration);
    else if (!search.corpus.count && !inputs->count && !search.most_costly)
        fail_for(arena, question->secret, STATUS_FAILED, NO_FAIR_INPUT, exploration);
}

/* Its verdict is still the search's own. */
static Exploration search_and_run(Search search, Arena *arena) {
    const Question *question = search.question;
    Exploration exploration = {.verdict = VERDICT_NO_DIFFERENCE_FOUND};
    ChosenInputList inputs = {0};
    RowList drafts = {0};
    exploration.blames_attempt =
        !question->secret->problem && question->attempt && question->attempt->problem;
    const Submission *unread = exploration.blames_attempt ? question->attempt : question->secret;
    if (unread->problem) fail_for(arena, unread, unread->problem_status, unread->problem, &exploration);
    FOR_EACH (arguments, question->given) {
        PUSH(arena, inputs, ((ChosenInput){.annotation = arena_format(arena, "@Test(%s)", arguments)}));
        PUSH(arena, drafts, (Row){0});
    }
    if (!unread->problem && !question->skips_search)
        search_for_rows(search, arena, &inputs, &drafts, &exploration);
    if (exploration.failure.status == STATUS_PASSED && inputs.count)
        run_rows(search.helpers, arena, question, inputs, &exploration);
    if (exploration.failure.status != STATUS_PASSED) exploration.rows.count = 0;
    for (int index = 0; index < exploration.rows.count; index++) {
        exploration.rows.items[index].values = drafts.items[index].values;
        exploration.rows.items[index].set_up = drafts.items[index].set_up;
        exploration.rows.items[index].tape = drafts.items[index].tape;
    }
    return exploration;
}

static bool has_difference(const Exploration *exploration) {
    FOR_EACH (row, exploration->rows)
        if (!row.verdict.passed) return true;
    return false;
}

static bool is_showable_difference(Arena *arena, const Question *question, const Row *row) {
    return !row->verdict.passed &&
           !(question->graded_suite &&
             reveals_hidden_input(question->graded_suite, arena, question->graded_method, row->annotation));
}

/* Cuts the rows of a sceptical search down to as many as another has. */
static void keep_few_rows(Arena *arena, const Question *question, Exploration *exploration) {
    int differing = question->wants_one_row ? 1 : MOST_DIFFERING_ROWS,
        matching = question->wants_one_row ? 0 : MOST_MATCHING_ROWS, kept = question->given.count;
    bool has_showable = false;
    FOR_EACH (row, exploration->rows)
        has_showable = has_showable || is_showable_difference(arena, question, &row);
    for (int index = kept; index < exploration->rows.count; index++) {
        Row row = exploration->rows.items[index];
        if (row.verdict.passed
                ? matching-- > 0
                : (!has_showable || is_showable_difference(arena, question, &row)) && differing-- > 0)
            exploration->rows.items[kept++] = row;
    }
    if (exploration->rows.count) exploration->rows.count = kept;
}

/* A duel gives null only where the secret tests for it, so that no attempt loses over one. `same` says more:
 * it must hold wherever the secret gives an answer. */
static bool is_spoilt_by_null(Helpers *helpers, Arena *arena, Question question,
                              const Exploration *exploration) {
    if (!exploration->is_exhaustive || !question.attempt || question.keeps_checks ||
        !(exploration->domain.omissions & OMITS_NULL_ARGUMENTS))
        return false;
    question.offers_null = question.wants_one_row = question.takes_any_size = true;
    question.wants_bound = question.is_one_of_many = false;
    question.seeds.count = question.given.count = 0;
    return !search_and_run((Search){.question = &question, .helpers = helpers}, arena).is_exhaustive;
}

/* The search's comparison is the quicker and the stricter. It cannot allow for rounding. Only a row that
 * fails as a test is a difference. */
Exploration explore(Helpers *helpers, Arena *arena, const Question *asked) {
    Question question = *asked;
    question.is_gentle |= question.keeps_checks;
    Exploration exploration = search_and_run((Search){.question = &question, .helpers = helpers}, arena);
    if (exploration.failure.status == STATUS_PASSED && exploration.verdict == VERDICT_DIFFERENT &&
        !has_difference(&exploration)) {
        exploration =
            search_and_run((Search){.question = &question, .helpers = helpers, .is_sceptical = true}, arena);
        keep_few_rows(arena, &question, &exploration);
    }
    if (is_spoilt_by_null(helpers, arena, question, &exploration))
        exploration = search_and_run(
            (Search){.question = &question, .helpers = helpers, .is_short_of_proof = true}, arena);
    if (exploration.failure.status == STATUS_ERROR) helpers_forget(helpers);
    if (has_difference(&exploration)) exploration.bound = (Bound){0};
    exploration.verdict = has_difference(&exploration) ? VERDICT_DIFFERENT
                          : exploration.is_exhaustive  ? VERDICT_SAME
                                                       : VERDICT_NO_DIFFERENCE_FOUND;
    return exploration;
}
