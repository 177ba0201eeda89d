/* A feature is something that tells one run from another: a branch that it took and roughly how often, or how
 * it ended. This numbers the features and lists those of each run, so that the search can keep the inputs
 * that do something new. The same numbers tell which branches no input has reached. */
#include "harness/judge/explore/search.h"

#include "grammar/support/text.h"
#include "harness/judge/grade/trial.h"

#include <math.h>

/* A site has a feature for being reached, for being reached again, and for each larger range of counts. */
enum { REACHED, REPEATED, LARGEST_EXACT_COUNT = 16, FEATURES_A_SITE = 22, KINDS_OF_RESULT = 16 };
enum { CLASS_OF_NULL = 1, CLASS_OF_FALSE };

void features_start(Search *search) {
    for (int side = 0; side < search->side_count; side++) {
        search->first_features[side] = search->features.count;
        for (int index = 0; index < run_site_count(&search->players[side].run) * FEATURES_A_SITE; index++)
            PUSH(search->arena, search->features,
                 ((Feature){.deserves_row = index % FEATURES_A_SITE <= REPEATED}));
    }
}

static int range_of(int64_t count) {
    int range = count <= LARGEST_EXACT_COUNT
                    ? (int)count - 1
                    : LARGEST_EXACT_COUNT + ilogb((double)count / LARGEST_EXACT_COUNT);
    return range < FEATURES_A_SITE ? range : FEATURES_A_SITE - 1;
}

static void add_branches(Search *search, Side side, Run *run, Bytes counts, Result *result) {
    Wire wire = {.input = counts};
    while (wire.input.size >= sizeof(SiteCount)) {
        SiteCount each;
        WIRE(&wire, each);
        SiteKind kind = each.count > 0 ? run_site(run, each.site).kind : SITE_KIND_COUNT;
        if (kind == SITE_DECISION) PUSH(search->scratch, result->decisions, (int)each.site);
        if (kind != SITE_BRANCH) continue;
        int first = search->first_features[side] + (int)each.site * FEATURES_A_SITE;
        PUSH(search->scratch, result->features, first + REACHED);
        if (each.count > 1) PUSH(search->scratch, result->features, first + REPEATED);
        if (each.count > 2) PUSH(search->scratch, result->features, first + range_of(each.count));
    }
}

typedef struct {
    int side, what;
    long detail;
} FeatureName;

static void add_named(Search *search, FeatureName name, bool deserves_row, Result *result) {
    TableEntry *entry = table_entry(&search->named_features, &name, sizeof name);
    if (!entry->value) {
        entry->value = arena_copy(search->arena, &search->features.count, sizeof(int));
        PUSH(search->arena, search->features, ((Feature){.deserves_row = deserves_row}));
    }
    PUSH(search->scratch, result->features, *(const int *)entry->value);
}

/* `return a < b` has no branch, yet two behaviours. */
static long class_of_value(Bytes graph) {
    size_t tag = sizeof(GraphHeader);
    if (graph.size <= tag) return 0;
    return graph.bytes[tag] == CELL_NULL                     ? CLASS_OF_NULL
           : graph.bytes[tag] == 'Z' && graph.size > tag + 1 ? CLASS_OF_FALSE + graph.bytes[tag + 1]
                                                             : 0;
}

static void add_outcome(Search *search, Side side, Run *run, const Observation *observation, int step,
                        Result *result) {
    Bytes exception = observation->sections[SECTION_EXCEPTION];
    long detail = class_of_value(observation->sections[SECTION_RESULT]);
    if (exception.bytes) {
        Thrown thrown = thrown_read(run, exception);
        Bytes name = thrown.classes.items[0];
        search->parses_numbers |= bytes_equal(name, bytes_of("java.lang.NumberFormatException"));
        detail = (long)hash_bytes(name.bytes, name.size) << 24 |
                 (thrown.stack.count ? thrown.stack.items[0].span.start : 0);
    }
    add_named(search, (FeatureName){side, step * ENDING_COUNT + observation->end.ending, detail}, true,
              result);
    search->features.items[LAST(result->features)].is_verdict = exception.bytes || detail >= CLASS_OF_FALSE;
}

/* The last two only keep the corpus varied. */
void add_features(Search *search, Side side, Run *run, const Observation *observation, Result *result) {
    add_branches(search, side, run, observation->sections[SECTION_COUNTS], result);
    add_outcome(search, side, run, observation, 0, result);
    if (!searched_method(search)->name)
        FOR_EACH (step, steps_of(run, observation))
            add_outcome(search, side, run, &step.observation, step.span.start & INT16_MAX, result);
    if (side == SIDE_ATTEMPT) return;
    Bytes value = observation->sections[SECTION_RESULT];
    add_named(search, (FeatureName){side, -1, hash_bytes(value.bytes, value.size) % KINDS_OF_RESULT}, false,
              result);
    add_named(search, (FeatureName){side, -2, lround(2 * log2(1 + result->size))}, false, result);
}

bool has_feature(const Result *result, int feature) {
    FOR_EACH (each, result->features)
        if (each == feature) return true;
    return false;
}

bool is_secrets_branch(const Search *search, int feature) {
    return feature < run_site_count(&search->players[SIDE_SECRET].run) * FEATURES_A_SITE &&
           feature % FEATURES_A_SITE == REACHED;
}

int feature_of_branch(const Search *search, Side side, int site) {
    return search->first_features[side] + site * FEATURES_A_SITE + REACHED;
}

int feature_of_truth(const Search *search, Side side, bool is_true) {
    FeatureName name = {side, ENDING_RETURNED, CLASS_OF_FALSE + is_true};
    const int *feature = table_find(&search->named_features, &name, sizeof name);
    return feature && search->features.items[*feature].smallest ? *feature : -1;
}

bool is_secrets_behaviour(const Search *search, int feature) {
    return search->features.items[feature].deserves_row && !is_secrets_branch(search, feature - REPEATED);
}

bool is_reached(const Search *search, Side side, int site) {
    return site <= 0 || site >= run_site_count(&search->players[side].run) ||
           search->features.items[feature_of_branch(search, side, site)].smallest;
}

int tested_site_count(const Search *search, Side side) {
    const Run *run = &search->players[side].run;
    return searched_method(search)->name ? run->outcome.called_site_count : run_site_count(run);
}

bool has_reached_all(Search *search, Side side) {
    for (int site = 1; site < tested_site_count(search, side); site++)
        if (run_site(&search->players[side].run, site).kind == SITE_BRANCH && !is_reached(search, side, site))
            return false;
    return true;
}

bool has_repeated_branch(const Search *search, Side side) {
    for (int site = 1; site < tested_site_count(search, side); site++)
        if (search->features.items[feature_of_branch(search, side, site) + REPEATED].smallest) return true;
    return false;
}

static const char *describe_way(Arena *arena, const Location *place, int outcome) {
    const char *code = source_excerpt(arena, place->source, place->span, 60);
    if (starts_with(code, "switch"))
        return outcome ? arena_format(arena, "label %d of the switch is never taken", outcome)
                       : "the switch never goes past its labels";
    if (starts_with(code, "for") && strchr(" (", code[strlen("for")]))
        return outcome ? "the loop never runs to its end" : "the loop is never entered";
    return arena_format(arena, "`%s` is never %s", code, outcome ? "false" : "true");
}

void count_coverage(Search *search, Exploration *exploration, Arena *unreached) {
    Run run;
    run_open(&run, unreached ? unreached : search->scratch, search->question->secret->files,
             search->players[SIDE_SECRET].run.outcome, 0);
    exploration->branches = exploration->branches_reached = 0;
    for (int site = 1; site < tested_site_count(search, SIDE_SECRET); site++) {
        SiteRecord record = run_site(&run, site);
        if (record.kind != SITE_BRANCH) continue;
        exploration->branches++;
        exploration->branches_reached += is_reached(search, SIDE_SECRET, site);
        Location place = unreached && !is_reached(search, SIDE_SECRET, site)
                             ? run_location(&run, record.origin, 0)
                             : (Location){0};
        if (place.file)
            PUSH(unreached, exploration->unreached,
                 ((Problem){place, describe_way(unreached, &place, record.outcome), NULL}));
    }
}
