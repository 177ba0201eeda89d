/* Decides what an exercise takes for granted of its structures and texts.
 *
 * Nothing in a `ListNode` says whether its list is sorted, and a reference for sorted lists gives some answer
 * for others too, where right solutions give other answers. So the written tests are the evidence: generated
 * inputs keep each trait that all of those share. The tests may share one by chance, so it is dropped if the
 * reference does something that only other inputs make it do.
 *
 * Where there are no tests to go by, as for `assay init`, the usual traits are presumed. A list has a cycle,
 * or runs into another, only if a written test does or the reference has a branch for it. */
#include "harness/judge/explore/search.h"

#include "harness/judge/explore/traits.h"

enum { PROBES = 128, CHANGED_PROBES = 96, MOST_WITNESSES = 4 };
/* A scenario is an object, and then its calls. */
enum { CALLS_OF_SCENARIO = 1 };
enum { PROBE_STEPS = 5000, PROBE_BOLDNESS = 3, FEWEST_TURNED_DOWN = 3 };

static Fitting fitting_for(const Search *search, Datum *input) {
    return (Fitting){
        .arena = search->scratch, .domain = &search->domain, .examples = search->examples, .input = input};
}

void fit_to_traits(const Search *search, Datum *input) {
    const Domain *domain = &search->domain;
    if (domain->has_structures) settle_structures(search->scratch, domain, input, search->traits.knots);
    if (!memcmp(search->traits.of, (InputTraits){0}.of, sizeof search->traits.of)) return;
    impose_traits(fitting_for(search, input), &search->traits);
    if (domain->has_structures) settle_structures(search->scratch, domain, input, search->traits.knots);
}

/* ---- Probes of the reference */

/* What counts as something that the reference does. Each level has those before it too. A guard against a key
 * that is there already says little, and nor does half of `left == null && right == null`. */
typedef enum { BY_VERDICTS, BY_DECISIONS, BY_BRANCHES } Level;

/* It knows no constant of an attempt's, so that all attempts get the same inputs. */
static Generator generator_of_probes(const Search *search) {
    return (Generator){.domain = &search->domain,
                       .numbers = search->secrets_numbers,
                       .is_disorderly = true,
                       .knots = search->traits.knots};
}

typedef struct {
    Search *search;
    Generator generator;
    Level level;
    /* What the probes with the stricter traits have made the reference do. */
    Table reached;
} Prober;

static NumberList deeds_of(const Prober *prober, const Result *probe) {
    const Search *search = prober->search;
    NumberList deeds = {0};
    if (probe->input_verdict != INPUT_VERDICT_MATCH || probe->endings[SIDE_SECRET] > ENDING_THREW)
        return deeds;
    FOR_EACH (feature, probe->features) {
        Level level = search->features.items[feature].is_verdict ? BY_VERDICTS
                      : is_secrets_branch(search, feature)       ? BY_BRANCHES
                                                                 : BY_DECISIONS;
        if (level <= prober->level && is_secrets_behaviour(search, feature))
            PUSH(search->scratch, deeds, feature);
    }
    FOR_EACH (site, probe->decisions)
        if (prober->level >= BY_DECISIONS) PUSH(search->scratch, deeds, -site);
    return deeds;
}

/* Each set of probes is the same inputs, but for the search's present traits. */
static ResultList run_probes(Search *search) {
    Generator generator = generator_of_probes(search);
    DatumList inputs = {0};
    while (inputs.count < PROBES) {
        Datum *input = generate(&generator, search->scratch, PROBE_BOLDNESS);
        PUSH(search->scratch, inputs, input);
    }
    return probe_secret(search, inputs, PROBE_STEPS);
}

static void note_deeds(Prober *prober, ResultList probes) {
    FOR_EACH (probe, probes)
        FOR_EACH (deed, deeds_of(prober, probe))
            table_entry(&prober->reached, &deed, sizeof deed)->value = probe;
}

static bool does_more(const Prober *prober, const Result *probe) {
    FOR_EACH (deed, deeds_of(prober, probe))
        if (!table_find(&prober->reached, &deed, sizeof deed)) return true;
    return false;
}

/* A rare branch may have been met by luck, so stricter inputs like the one that met it get a turn too, and so
 * do the written ones. The search has the stricter traits. */
static bool needs_looser(Search *search, Level level, ResultList loose, ResultList strict) {
    Arena *scratch = search->scratch;
    Prober prober = {search, generator_of_probes(search), level, {.arena = scratch}};
    int witnesses = 0;
    note_deeds(&prober, strict);
    FOR_EACH (probe, loose) {
        if (!does_more(&prober, probe) || ++witnesses > MOST_WITNESSES) continue;
        DatumList changed = {0};
        FOR_EACH (example, search->examples) PUSH(scratch, changed, datum_copy(scratch, example));
        for (int count = 0; count < CHANGED_PROBES; count++) {
            Datum *input = mutate(&prober.generator, scratch, probe->input);
            PUSH(scratch, changed, input);
        }
        note_deeds(&prober, probe_secret(search, changed, PROBE_STEPS));
        if (does_more(&prober, probe)) return true;
    }
    return false;
}

/* As an `@Assume` that asks for a heap does with search trees. */
static bool turns_most_down(Arena *arena, ResultList loose, ResultList strict) {
    int changed = 0, turned_down = 0;
    for (int index = 0; index < loose.count && index < strict.count; index++) {
        if (loose.items[index]->input_verdict != INPUT_VERDICT_MATCH ||
            bytes_equal(datum_tape(arena, loose.items[index]->input),
                        datum_tape(arena, strict.items[index]->input)))
            continue;
        changed++;
        turned_down += strict.items[index]->input_verdict != INPUT_VERDICT_MATCH;
    }
    return turned_down >= FEWEST_TURNED_DOWN && 3 * turned_down > 2 * changed;
}

/* Only then does the reference parse its text. */
static bool crashes_on_most(ResultList probes) {
    int crashes = 0;
    FOR_EACH (probe, probes)
        crashes += probe->endings[SIDE_SECRET] == ENDING_THREW && probe->input_verdict != INPUT_VERDICT_MATCH;
    return 2 * crashes > probes.count;
}

/* ---- Choosing */

typedef struct {
    Search *search;
    bool is_presumed;
    /* The probes with the traits that are kept so far, once they are needed. */
    ResultList probes;
} Chooser;

static void try_trait(Chooser *chooser, int argument, Trait trait) {
    Search *search = chooser->search;
    if (!chooser->probes.count) chooser->probes = run_probes(search);
    if (trait == TRAIT_FORM && !crashes_on_most(chooser->probes)) return;
    search->traits.of[argument] |= (Traits)1 << trait;
    ResultList strict = run_probes(search);
    Level level = (NUMBER_TRAITS | TRAIT(NEW_KEYS)) >> trait & 1 ? BY_VERDICTS
                  : chooser->is_presumed                         ? BY_BRANCHES
                                                                 : BY_DECISIONS;
    /* The reference may have a case for other operators, but chance would mostly give nonsense. */
    bool is_firm = trait == TRAIT_FORM || trait == TRAIT_WRITTEN_NODES;
    if (!is_firm && ((chooser->is_presumed && turns_most_down(search->scratch, chooser->probes, strict)) ||
                     needs_looser(search, level, chooser->probes, strict)))
        search->traits.of[argument] &= ~((Traits)1 << trait);
    else
        chooser->probes = strict;
}

bool has_telling_example(const Search *search) {
    FOR_EACH (example, search->examples)
        FOR_EACH (structure, structures_in(search->scratch, example))
            if (structure_levels(search->scratch, structure) >= TELLING_LEVELS) return true;
    return false;
}

static Traits presumed_traits(const Search *search, int argument) {
    Datum input = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]),
          *value = argument_value(&input, argument);
    Traits usual = 0;
    while (!is_sequence(value) && !is_structure(value) && value->count == 1) value = value->parts;
    if (value->shape->kind == SHAPE_SEQUENCE && !is_structure(value))
        datum_set_whole(search->scratch, &search->domain, value, 1);
    FOR_EACH (structure, structures_in(search->scratch, value)) usual |= usual_traits(structure);
    return search->domain.names_sorted_lists ? usual : usual & ~TRAIT(ASCENDING);
}

static void choose_traits(Search *search) {
    const TestedMethod *method = searched_method(search);
    Chooser chooser = {search, search->domain.has_structures && !has_telling_example(search), {0}};
    Traits candidates[ARGUMENTS_WITH_TRAITS] = {0};
    Fitting fitting = fitting_for(search, NULL);
    for (; fitting.argument < search->domain.shapes.items[0].parts.count &&
           fitting.argument < ARGUMENTS_WITH_TRAITS;
         fitting.argument++) {
        Traits presumed = chooser.is_presumed ? presumed_traits(search, fitting.argument) : 0,
               wanted = chooser.is_presumed ? presumed | TEXT_TRAITS : ~(Traits)0;
        candidates[fitting.argument] =
            search->examples.count ? shared_traits(fitting, method) & wanted : presumed;
    }
    TextList scenarios = search->question->examples.scenarios;
    if (search->domain.keeps_tree && scenarios.count && !repeats_key(search->scratch, scenarios))
        candidates[CALLS_OF_SCENARIO] |= TRAIT(NEW_KEYS);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        for (int argument = 0; argument < ARGUMENTS_WITH_TRAITS; argument++)
            if (candidates[argument] >> trait & 1 && trait_goes_with(trait, search->traits.of[argument]))
                try_trait(&chooser, argument, trait);
}

static Knots written_knots(const Search *search) {
    Knots knots = 0;
    FOR_EACH (example, search->examples)
        for (int index = 0; index < example->count; index++) knots |= knot_of(&example->parts[index]);
    return knots;
}

/* Sharing comes first, since a cycle can also make two walks meet. */
static void choose_knots(Search *search) {
    Knots possible = search->domain.knots, chosen = written_knots(search) & possible;
    for (Knots knot = KNOT_SHARING; knot; knot >>= 1) {
        if (!(knot & possible & ~chosen)) continue;
        search->traits.knots = chosen | knot;
        ResultList returned = {0};
        FOR_EACH (probe, run_probes(search))
            if (probe->endings[SIDE_SECRET] == ENDING_RETURNED) PUSH(search->scratch, returned, probe);
        search->traits.knots = chosen;
        if (needs_looser(search, BY_BRANCHES, returned, run_probes(search))) chosen |= knot;
    }
    search->traits.knots = chosen;
}

void find_traits(Search *search) {
    const Question *question = search->question;
    if (question->traits) {
        search->traits = *question->traits;
    } else {
        if (question->allowed_ties) choose_traits(search);
        choose_knots(search);
    }
    search->generator.knots = search->traits.knots;
}
