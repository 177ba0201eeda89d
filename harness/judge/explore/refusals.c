/* An `@Explore` that could only give wrong grades is refused, with what to write: one whose structures would
 * be a guess, and one that code with a constant answer would pass. */
#include "harness/judge/explore/search.h"

#include "harness/judge/explore/structure.h"
#include "harness/judge/grade/loading.h"

#include <ctype.h>

/* As in `isHeap(root)`, and not in `root != null`. */
static bool passes_on(const char *condition, const char *name) {
    for (const char *at = condition; at && (at = strstr(at, name)); at++) {
        const char *before = at, *after = at + strlen(name);
        while (before > condition && isspace((unsigned char)before[-1])) before--;
        after += strspn(after, " ");
        if (before > condition && strchr("(,", before[-1]) && *after && strchr(",)", *after)) return true;
    }
    return false;
}

/* The first parameter that has a structure in an input of some nodes, or -1. `shown` gets such an input. */
static int find_structure(const Search *search, Datum **shown) {
    enum { MOST_TRIES = 200, BOLDNESS = 3 };
    Generator generator = {.domain = &search->domain, .is_disorderly = true};
    int parameter = -1;
    for (int count = 0; count < MOST_TRIES; count++) {
        Datum *input = generate(&generator, search->scratch, BOLDNESS);
        for (int index = 0; index < input->count; index++)
            FOR_EACH (structure, structures_in(search->scratch, &input->parts[index])) {
                if (structure_levels(search->scratch, structure) < TELLING_LEVELS) continue;
                if (parameter < 0 || index < parameter) parameter = index;
                if (!*shown ||
                    datum_tape(search->scratch, input).size < datum_tape(search->scratch, *shown).size)
                    *shown = input;
            }
    }
    return parameter;
}

/* All that a list may be taken to have is a matter of its values, or of a number beside it. */
static bool only_follows_lists(const Domain *domain) {
    FOR_EACH (shape, domain->shapes)
        if (shape.role == ROLE_TREE || shape.role == ROLE_GRAPH) return false;
    FOR_EACH (argument, domain->shapes.items[0].parts)
        if (is_quantity(&(Datum){.shape = &domain->shapes.items[argument]})) return false;
    return !domain->reads_values;
}

Refusal refusal_without_evidence(const Search *search, Arena *arena, const TestSpecification *test) {
    const TestedMethod *method = searched_method(search);
    if (!method->name || !search->domain.has_structures || only_follows_lists(&search->domain) ||
        has_telling_example(search))
        return (Refusal){0};
    Datum *shown = NULL;
    int parameter = find_structure(search, &shown);
    if (parameter < 0 || passes_on(test->assumption, method->parameter_names.items[parameter]))
        return (Refusal){0};
    return (Refusal){arena_format(arena,
                                  "`@Explore` needs a `@Test` in which `%s` is at least %d nodes long or "
                                  "deep, to tell what the exercise takes for granted",
                                  method->parameter_names.items[parameter], TELLING_LEVELS),
                     arena_format(arena,
                                  "generated inputs keep what all the tests share, such as being sorted, so "
                                  "make them as varied as the exercise allows; one is written as `@Test(%s)`",
                                  datum_java(arena, shown))};
}

static bool has_one_answer(const Suite *suite, const TestSpecification *test) {
    const Expectation *expected = &suite->approaches.items[0].expectations[test->first_case];
    const TestedMethod *method = &suite->plan.methods.items[suite->plan.cases.items[test->first_case].method];
    bool is_constant =
        test->case_count > 1 && method->name && !(method->checks.metrics >> (METRIC_OUTPUT + 1));
    for (const Expectation *each = expected; each != expected + test->case_count; each++)
        is_constant = is_constant && each->result_graph && !each->output.size &&
                      (!each->after_graph || each->changes_nothing) &&
                      bytes_equal(each->observation.sections[SECTION_RESULT],
                                  expected->observation.sections[SECTION_RESULT]);
    return is_constant;
}

/* A reference that gives one number on all the branches that it is meant to take may well be constant. */
bool refuses_one_answer(Suite *suite, Report *failure) {
    Approach *own = &suite->approaches.items[0];
    Arena *arena = own->run.arena;
    for (int index = 0; index < suite->plan.tests.count; index++) {
        TestSpecification test = suite->plan.tests.items[index];
        if (!test.is_generated || !has_one_answer(suite, &test)) continue;
        Value value = root_of(own->expectations[test.first_case].result_graph, 0);
        bool is_covered = suite->premises[index].reaches_every_branch || test.assumption;
        if (is_covered && value.cell.tag != 'Z' && value.cell.tag != CELL_NULL) continue;
        const char *answer = render_value(arena, value);
        refuse_suite(
            &(Loading){.suite = suite, .approach = own, .failure = failure}, STATUS_COMPILE_ERROR,
            test.origin,
            arena_format(arena,
                         "gives %s for every input that `@Explore` can make, so code that always gives that "
                         "would pass; "
                         "add a `@Test` that is not hidden and has another answer, or take `@Explore` out",
                         answer),
            (Flaw){0});
        return true;
    }
    return false;
}
