/* A loop has more paths than a search can follow, so it is seldom proved anything of. This proves less: that
 * nothing new happens on any input within a bound, which it widens for as long as its budget lasts.
 *
 * Mostly it runs every such input. Where there are too many, as of texts, it follows every path that they can
 * take instead. Both ways have a budget of their own, and a difference that they meet is one like any other.
 */
#include "harness/judge/explore/enumerate.h"
#include "harness/judge/explore/paths.h"

#include "grammar/support/text.h"

enum { INPUTS_A_ROUND = 512, MOST_INPUTS = 20000, FEWEST_PROOF_STEPS = 10000000, FEWEST_UNITS = 600000 };
/* A lower bound than the first says too little to be worth stating. */
enum { LEAST_BOUND = 2, LONGEST_BOUND = 12 };

static InputContents contents_of(const Domain *domain) {
    InputContents contents = {.omissions = domain->omissions};
    FOR_EACH (shape, domain->shapes) {
        Datum datum = {.shape = &shape};
        contents.has_lengths |= is_sequence(&datum);
        contents.has_quantities |= is_quantity(&datum);
        contents.has_characters |= shape.letter == 'C';
        for (int index = 0; index < shape.parts.count && shape.kind == SHAPE_CHOICE; index++)
            contents.has_depths |= shape_part(domain, &shape, index)->kind == SHAPE_TUPLE &&
                                   shape_part(domain, &shape, index)->parts.count;
    }
    return contents;
}

/* ---- By running every input */

/* Code that never ends on a negative number or 0 is common, and would leave nothing to prove. */
static bool has_degenerate_number(Search *search, Datum *input) {
    FOR_EACH (node, datum_nodes(search->scratch, input))
        if (is_quantity(node) && node->whole <= 0) return true;
    return false;
}

static bool is_settled(Search *search, const Result *result, Bound *bound) {
    if (result->uses_surroundings || result->path.count >= LONGEST_PATH) return false;
    if (result->input_verdict == INPUT_VERDICT_MATCH || result->input_verdict == INPUT_VERDICT_OUTSIDE)
        return true;
    if (result->input_verdict == INPUT_VERDICT_EXCUSED || result->endings[SIDE_SECRET] == ENDING_SKIPPED)
        return search->question->is_gentle;
    bound->left_out++;
    return result->input_verdict == INPUT_VERDICT_UNKNOWN && has_degenerate_number(search, result->input);
}

/* Those within the search's bound have been run. `bound` gains the inputs that are left out. */
static bool runs_all(Search *search, Bound *bound, long last_step) {
    long count = (long)count_inputs(&search->domain, *bound);
    bool has_answer = search->bound.longest > 0;
    for (long number = 0; number < count;) {
        if (search->spent.steps + search->attempt_steps > last_step) return false;
        DatumList inputs = {0};
        arena_reset(search->scratch);
        while (number < count && inputs.count < INPUTS_A_ROUND) {
            Datum *input = nth_input(search->scratch, &search->domain, *bound, number++);
            if (!search->bound.longest || !is_within_bound(&search->domain, input, search->bound))
                PUSH(search->scratch, inputs, input);
        }
        bool is_proved = true;
        FOR_EACH (result, try_inputs(search, inputs, 0)) {
            consider(search, result);
            is_proved &= is_settled(search, result, bound);
            has_answer |= result->input_verdict == INPUT_VERDICT_MATCH;
        }
        if (!is_proved || is_over(search)) return false;
    }
    return has_answer;
}

/* 3, 4, 5, 10, 20, 30, 50, 100, 200, 300, 500... */
static int next_round_number(int number) {
    if (number >= 10) return 10 * (number == 30 ? 5 : next_round_number(number / 10));
    return number < 5 ? number + 1 : 10;
}

/* Lengths and numbers take turns to grow, until one of them would make too many inputs. */
static Bound wider_bound(const Search *search, InputContents contents) {
    Bound longer = search->bound, larger = search->bound;
    longer.longest++;
    larger.largest = next_round_number(larger.largest);
    bool can_lengthen = (contents.has_lengths || contents.has_depths) && longer.longest <= LONGEST_BOUND &&
                        count_inputs(&search->domain, longer) <= MOST_INPUTS,
         can_enlarge = count_inputs(&search->domain, larger) <= MOST_INPUTS &&
                       count_inputs(&search->domain, larger) > count_inputs(&search->domain, search->bound);
    if (can_lengthen && (!can_enlarge || longer.longest <= larger.largest)) return longer;
    return can_enlarge ? larger : (Bound){0};
}

static void prove_by_runs(Search *search, InputContents contents) {
    long last_step =
        search->spent.steps + search->attempt_steps + FEWEST_PROOF_STEPS + search->allowed.steps / 5;
    Bound bound = {
        .longest = LEAST_BOUND, .largest = LEAST_BOUND, .has_copies = search->generator.copies_strings};
    if (count_inputs(&search->domain, bound) > MOST_INPUTS) return;
    while (bound.longest && runs_all(search, &bound, last_step)) {
        search->bound = bound;
        bound = wider_bound(search, contents);
    }
}

/* ---- By following every path */

static void prove_by_paths(Search *search, InputContents contents) {
    bool can_widen = contents.has_lengths || contents.has_quantities;
    if (search->question->skips_solver || !can_widen) return;
    long last_unit = search->spent.units + FEWEST_UNITS + search->allowed.units / 8;
    /* The first bound is worth more than a wider one. */
    search->allowed.units = last_unit + FEWEST_UNITS;
    for (int longest = LEAST_BOUND; longest <= LONGEST_BOUND; longest++) {
        Bound bound = {.longest = longest, .largest = longest};
        restart_paths(search, bound);
        while (!paths_are_exhausted(search) && !search->paths->is_loose && open_paths(search, 1)) continue;
        if (!paths_are_exhausted(search) || !search->paths->has_answer || is_over(search)) return;
        search->bound = bound;
        search->allowed.units = last_unit;
    }
}

/* ---- */

/* A bound would count a graph's edges all together, and a node's later children as lying deeper than its
 * first. No reader would take its words to mean that. */
static bool has_misleading_bound(const Domain *domain) {
    FOR_EACH (shape, domain->shapes)
        if (shape.joining.has_many || is_same_text(shape.open, ".addEdge(")) return true;
    return false;
}

void prove_within_bound(Search *search) {
    InputContents contents = contents_of(&search->domain);
    if (has_open_parameter(searched_method(search)) || !search->paths || search->catches_exhaustion ||
        has_misleading_bound(&search->domain))
        return;
    bool has_texts = contents.has_characters && contents.has_lengths;
    if (has_texts) prove_by_paths(search, contents);
    if (!search->bound.longest && !is_over(search)) prove_by_runs(search, contents);
    if (!search->bound.longest && !is_over(search) && !has_texts) prove_by_paths(search, contents);
    contents.may_share_array = may_share_array(searched_method(search));
    /* In grading, an input that is not made is no fair one. */
    if (search->question->keeps_checks) contents.omissions &= ~OMITS_NULL_ARGUMENTS;
    search->bound.contents = contents;
    search->bound.keeps_state = search->keeps_state && search->question->attempt;
    search->bound.has_near_match = search->has_near_match;
}

static const struct {
    Omission omission;
    const char *words;
} provisos[] = {
    {OMITS_OTHER_CLASSES, "only Integers or Strings where any class would do"},
    {OMITS_NULL_ARGUMENTS, "no null argument"},
    {OMITS_INNER_NULLS, "no null inside"},
    {OMITS_SHARING, "no shared object"},
    {OMITS_CYCLES, "no cycle"},
    {OMITS_STRANGERS, "each later node a different one of the structure"},
    {OMITS_CHANGED_OBJECTS, "no object changed since it was made"},
    {OMITS_REMOVALS, "objects that were only added to"},
    {OMITS_METHODS, "no call of a method such as toString or iterator"},
};

const char *describe_bound(Arena *arena, Bound bound) {
    TextList parts = {0};
    if (!bound.longest) return NULL;
    if (bound.contents.has_lengths)
        PUSH(arena, parts, arena_format(arena, "lengths up to %d", bound.longest));
    if (bound.contents.has_depths)
        PUSH(arena, parts, arena_format(arena, "objects up to %d deep", bound.longest));
    if (bound.contents.has_quantities)
        PUSH(arena, parts, arena_format(arena, "whole numbers from -%d to %d", bound.largest, bound.largest));
    if (bound.contents.has_characters) PUSH(arena, parts, "printable ASCII characters");
    if (bound.contents.may_share_array) PUSH(arena, parts, "no array given twice");
    for (int index = 0; index < COUNT_OF(provisos); index++)
        if (bound.contents.omissions & provisos[index].omission) PUSH(arena, parts, provisos[index].words);
    Buffer text = {.arena = arena};
    buffer_add(&text, "any input");
    for (int index = 0; index < parts.count; index++)
        buffer_format(&text, "%s%s",
                      !index                    ? " with "
                      : index < parts.count - 1 ? ", "
                                                : " and ",
                      parts.items[index]);
    if (bound.left_out)
        buffer_format(&text, ", leaving out %ld on which the secret is stopped", bound.left_out);
    if (bound.has_near_match) buffer_add(&text, ", apart from what grading overlooks, such as rounding");
    if (bound.keeps_state) buffer_add(&text, ", not comparing what a call leaves in fields for the next");
    return buffer_text(&text);
}
