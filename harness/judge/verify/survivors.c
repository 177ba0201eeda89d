/* A mutant that passes the suite either shows a gap in it, or behaves just as the reference does. To tell
 * which, this runs a duel between the two. An input on which they differ is suggested as a new test, and a
 * mutant that is proved equivalent is left out of the score. Any other stays open.
 *
 * A JUnit test may call anything, so there the duels are on the methods and classes that can reach the edit.
 */
#include "harness/judge/verify/verifier.h"

#include "harness/judge/explore/search.h"
#include "harness/judge/explore/writers.h"

enum { LONGEST_SHOWN = 70, SHOWN_BEFORE_EDIT = 40 };

typedef struct {
    Verifier *verifier;
    Arena scratch;
    /* For each method and probe, the inputs that have been suggested. They are tried first, so that one new
     * test serves for all the survivors that it kills. */
    TapeList *suggested, *suggested_for_probes;
    const Inspection *inspection;
    /* For the present mutant: the bound of each duel that proved no more, or NULL where it proved nothing. */
    TextList bounds;
} Duellist;

static Survivor describe(const Verifier *verifier, const Mutation *mutation) {
    Arena *arena = verifier->arena;
    Origin shown = mutation->origin;
    if (mutation->edit.start - shown.span.start > SHOWN_BEFORE_EDIT) shown.span.start = mutation->edit.start;
    Location location = location_in_reference(verifier, shown);
    const char *text = location.source->text,
               *mutated = arena_format(arena, "%.*s%s%.*s", mutation->edit.start - shown.span.start,
                                       text + shown.span.start, mutation->replacement,
                                       shown.span.end - mutation->edit.end, text + mutation->edit.end);
    mutated += strspn(mutated, " \t\r\n");
    location = location_in_reference(verifier, (Origin){shown.file, mutation->edit});
    return (Survivor){.kind = mutation->kind,
                      .original = source_excerpt(arena, location.source, shown.span, LONGEST_SHOWN),
                      .mutated =
                          source_excerpt(arena, &(Source){.text = mutated, .size = (int)strlen(mutated)},
                                         (Span){0, (int)strlen(mutated)}, LONGEST_SHOWN),
                      .location = location};
}

/* Where a new test of the method goes. */
static Origin before_first_test(const Suite *suite, int method) {
    int test = 0;
    while (first_case_of(&suite->plan, test)->method != method) test++;
    Origin origin = suite->plan.tests.items[test].origin;
    origin.span.end = origin.span.start;
    return origin;
}

/* A duel knows one approach only. The mutant may agree with an alternative on its input, or an alternative
 * may not end on it. */
static bool kills(Duellist *duellist, int method, const Row *row, const Submission *mutant) {
    Verifier *verifier = duellist->verifier;
    Arena *arena = &duellist->scratch;
    if (verifier->suite->approaches.count == 1) return true;
    Submission stronger = edited_reference(verifier, before_first_test(verifier->suite, method),
                                           arena_format(arena, "%s ", row->annotation), arena);
    const Suite *suite = suite_load(arena, &verifier->worker_pool->workers[0], &stronger, NULL, &(Report){0});
    return suite && grade_version(verifier, *suite, *mutant).status == STATUS_FAILED;
}

static void remember(Arena *arena, TapeList *suggested, const Exploration *found, const Row *row) {
    if (!found->has_only_seeds)
        PUSH(arena, *suggested,
             ((Bytes){arena_copy(arena, row->tape.bytes, row->tape.size), row->tape.size}));
}

static void suggest(Duellist *duellist, int method, const Row *row, Survivor *survivor) {
    Verifier *verifier = duellist->verifier;
    survivor->test = arena_text(verifier->arena, row->annotation);
    survivor->comment = location_in_reference(verifier, before_first_test(verifier->suite, method));
}

static Exploration compare(Duellist *duellist, const Question *question) {
    Exploration found = explore(duellist->verifier->worker_pool->helpers, &duellist->scratch, question);
    remark_on_shortage(duellist->verifier, &found.failure);
    return found;
}

static bool finds_test(Duellist *duellist, int method, const Question *question, Survivor *survivor,
                       Exploration *found) {
    *found = compare(duellist, question);
    FOR_EACH (row, found->rows) {
        if (row.verdict.passed || !kills(duellist, method, &row, question->attempt)) continue;
        suggest(duellist, method, &row, survivor);
        remember(duellist->verifier->arena, &duellist->suggested[method], found, &row);
        return true;
    }
    return false;
}

/* For a duel that gave no test. `found` is NULL where a duel can prove nothing. */
static SurvivorKind fate_after(Duellist *duellist, const Exploration *found) {
    Arena *arena = duellist->verifier->arena;
    bool has_run = found && found->failure.status == STATUS_PASSED;
    if (has_run && found->verdict == VERDICT_SAME) return SURVIVOR_EQUIVALENT;
    PUSH(arena, duellist->bounds, has_run ? describe_bound(arena, found->bound) : NULL);
    return SURVIVOR_OPEN;
}

/* Each method that reaches the mutant has its own bound, and all of them are needed. */
static const char *joined_bounds(Arena *arena, TextList bounds) {
    const char *joined = NULL;
    FOR_EACH (bound, bounds) {
        if (!bound) return NULL;
        joined = joined && strcmp(joined, bound) != 0
                     ? arena_format(arena, "%s; and in the next method for %s", joined, bound)
                     : bound;
    }
    return joined;
}

/* A duel gives neither standard input nor files, so it proves nothing of a method that reads them. */
static bool reads_input(const Suite *suite, int method) {
    FOR_EACH (each, suite->plan.cases)
        if (each.method == method && (each.input.size || each.files.count)) return true;
    return false;
}

static SurvivorKind duel_on(Duellist *duellist, const Mutation *mutation, int method, Survivor *survivor) {
    Verifier *verifier = duellist->verifier;
    Arena *arena = &duellist->scratch;
    arena_reset(arena);
    Submission mutant = mutant_of(verifier, mutation, arena);
    /* A test that no person has seen must keep to what the others take for granted. */
    Untested untested =
        verifier->achievements ? find_untested(verifier->suite, arena, method) : (Untested){0};
    Question question = {.secret = &verifier->reference,
                         .attempt = &mutant,
                         .method = filter_for(arena, verifier->suite, method),
                         .effort = verifier->wishes->effort,
                         .keeps_checks = true,
                         .excused = untested.degeneracies,
                         .allowed_ties = untested.ties,
                         .wants_bound = !verifier->achievements,
                         .wants_one_row = true,
                         .is_one_of_many = true};
    Question seeded = question;
    seeded.seeds = duellist->suggested[method];
    Exploration found;
    if (finds_test(duellist, method, &seeded, survivor, &found) ||
        (found.has_only_seeds && finds_test(duellist, method, &question, survivor, &found)))
        return SURVIVOR_KILLABLE;
    return fate_after(duellist, reads_input(verifier->suite, method) ? NULL : &found);
}

/* ---- For a JUnit suite */

static bool is_junit_file(const Suite *suite, SourceFile file) {
    FOR_EACH (each, suite->plan.junit_files)
        if (strcmp(each.name, file.name) == 0) return true;
    return false;
}

/* Not every difference can be written as an assertion, so the test is tried before it is suggested. */
static bool junit_test_kills(Duellist *duellist, const Exploration *one_row, const Submission *mutant) {
    Verifier *verifier = duellist->verifier;
    Arena *arena = &duellist->scratch;
    Page page = {.text = {.arena = arena}};
    if (write_java_tests(&page, one_row)) return false;
    const char *name = arena_format(arena, "%sTest", one_row->class_name);
    Submission stronger = verifier->reference, attempt = *mutant;
    stronger.files = attempt.files = (SourceFileList){0};
    for (int index = 0; index < mutant->files.count; index++) {
        if (is_junit_file(verifier->suite, mutant->files.items[index])) continue;
        PUSH(arena, stronger.files, verifier->reference.files.items[index]);
        PUSH(arena, attempt.files, mutant->files.items[index]);
    }
    PUSH(arena, stronger.files,
         ((SourceFile){arena_format(arena, "%s.java", name), bytes_of(buffer_text(&page.text))}));
    const Suite *suite = suite_load(arena, &verifier->worker_pool->workers[0], &stronger, name, &(Report){0});
    return suite && grade_version(verifier, *suite, attempt).status == STATUS_FAILED;
}

static bool finds_junit_test(Duellist *duellist, int probe, const Question *question, Survivor *survivor,
                             Exploration *found) {
    Verifier *verifier = duellist->verifier;
    *found = compare(duellist, question);
    FOR_EACH (row, found->rows) {
        Exploration one_row = *found;
        one_row.rows.items = &row;
        one_row.rows.count = 1;
        if (row.verdict.passed || !junit_test_kills(duellist, &one_row, question->attempt)) continue;
        survivor->test = java_test_statements(verifier->arena, found, &row);
        remember(verifier->arena, &duellist->suggested_for_probes[probe], found, &row);
        return true;
    }
    return false;
}

/* A duel gives no input and no files, as a JUnit test may. */
static bool may_read_input(const Submission *program, const Suite *suite) {
    static const char *const signs[] = {"System.in", "IO.read", "File", "Path", "getResource", "getProperty"};
    FOR_EACH (file, program->files)
        for (int index = 0; index < COUNT_OF(signs) && !is_junit_file(suite, file); index++)
            if (memmem(file.text.bytes, file.text.size, signs[index], strlen(signs[index]))) return true;
    return false;
}

/* The proof is about the edited method itself, which may be private and so no probe. */
static SurvivorKind duel_for_junit(Duellist *duellist, const Mutation *mutation, Survivor *survivor) {
    Verifier *verifier = duellist->verifier;
    arena_reset(&duellist->scratch);
    Submission mutant = mutant_of(verifier, mutation, &duellist->scratch);
    const char *provable = may_read_input(&mutant, verifier->suite) ? NULL : mutation->reach.provable;
    Question question = {.secret = &verifier->reference,
                         .attempt = &mutant,
                         .effort = verifier->wishes->effort,
                         .is_gentle = true,
                         .wants_one_row = true,
                         .is_one_of_many = true};
    Exploration found;
    SurvivorKind fate = SURVIVOR_NOT_DUELLED;
    FOR_EACH (probe, mutation->reach.probes) {
        question.method = duellist->inspection->probes.items[probe];
        question.wants_bound = provable && strcmp(provable, question.method) == 0;
        Question seeded = question;
        seeded.seeds = duellist->suggested_for_probes[probe];
        if (finds_junit_test(duellist, probe, &seeded, survivor, &found) ||
            (found.has_only_seeds && finds_junit_test(duellist, probe, &question, survivor, &found)))
            return SURVIVOR_KILLABLE;
        if (question.wants_bound) fate = fate_after(duellist, &found);
        if (fate == SURVIVOR_EQUIVALENT) return fate;
    }
    if (fate || !provable) return fate ? fate : fate_after(duellist, NULL);
    question.method = provable;
    question.wants_bound = true;
    found = compare(duellist, &question);
    return fate_after(duellist, &found);
}

/* ---- */

/* It is equivalent only if that is proved for every method that can reach it. */
static SurvivorKind duel(Duellist *duellist, const Mutation *mutation, Survivor *survivor) {
    SurvivorKind fate = SURVIVOR_EQUIVALENT;
    FOR_EACH (method, mutation->reach.methods) {
        SurvivorKind here = duel_on(duellist, mutation, method, survivor);
        if (here == SURVIVOR_KILLABLE) return here;
        if (here == SURVIVOR_OPEN) fate = here;
    }
    if (!mutation->reach.is_open_to_junit) return fate;
    SurvivorKind for_junit = duel_for_junit(duellist, mutation, survivor);
    return for_junit == SURVIVOR_EQUIVALENT ? fate : for_junit;
}

/* No test could kill an equivalent mutant, so it does not count against the suite. */
void examine_survivors(Verifier *verifier, const Inspection *inspection, NumberList survivors) {
    WorkerPool *worker_pool = verifier->worker_pool;
    Duellist duellist = {verifier,
                         {0},
                         NEW_ARRAY(verifier->arena, TapeList, verifier->suite->plan.methods.count),
                         NEW_ARRAY(verifier->arena, TapeList, inspection->probes.count),
                         inspection,
                         {0}};
    if (survivors.count && verifier->wishes->effort && !worker_pool->helpers)
        worker_pool->helpers = helpers_new();
    FOR_EACH (index, survivors) {
        const Mutation *mutation = &inspection->mutations.items[index];
        Survivor survivor = describe(verifier, mutation);
        bool is_duelled = verifier->wishes->effort &&
                          (!verifier->duelled || origin_lies_within(mutation->origin, *verifier->duelled));
        duellist.bounds.count = 0;
        if (is_duelled && worker_pool->helpers) survivor.fate = duel(&duellist, mutation, &survivor);
        if (survivor.fate == SURVIVOR_OPEN) survivor.bound = joined_bounds(verifier->arena, duellist.bounds);
        verifier->found.scores[SCORE_MUTATION].total -= survivor.fate == SURVIVOR_EQUIVALENT;
        PUSH(verifier->arena, verifier->found.survivors, survivor);
    }
    arena_release(&duellist.scratch);
}
