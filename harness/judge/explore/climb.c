/* A search that is guided by the distance to a branch, and needs no solver. It takes a branch whose condition
 * some input has met, and has the tracer say how far the comparison was from coming out the other way. It
 * then moves to the nearest of that input's neighbours, round after round.
 *
 * Since it only runs the program, it sees through whatever terms cannot follow: a count that many earlier
 * branches make, a number's digits, or the pieces of a text. It keeps a budget and random numbers of its own,
 * so the rest of the search notices it only when it reaches something. */
#include "harness/judge/explore/climb.h"

#include <math.h>

enum { CLIMBS_A_GOAL = 3, MOST_ROUNDS = 80, LEAST_PATIENCE = 2, RUNS_A_PATIENCE = 3000, SHARE_OF_STEPS = 8 };

typedef struct {
    Side side;
    int aim;
    /* That of the inputs which take the condition's other way. */
    int near_feature;
} Goal;

typedef struct Climber {
    Generator generator;
    long runs, steps;
    /* For each side and aim, how often it has been tried. */
    Table attempts;
} Climber;

typedef LIST(Reading) ReadingList;

/* ---- Goals */

static int *attempts_at(Search *search, Goal goal) {
    TableEntry *entry =
        table_entry(&search->climber->attempts, (int[]){goal.side, goal.aim}, 2 * sizeof(int));
    if (!entry->value) entry->value = NEW(search->arena, int);
    return entry->value;
}

/* The ways out of one condition or `switch` have the same origin. */
static int feature_beside(Search *search, Side side, int site) {
    Run *run = &search->players[side].run;
    SiteRecord own = run_site(run, site);
    for (int other = 1; other < tested_site_count(search, side) && own.kind == SITE_BRANCH; other++) {
        SiteRecord record = run_site(run, other);
        if (record.kind == SITE_BRANCH && is_reached(search, side, other) &&
            memcmp(&record.origin, &own.origin, sizeof own.origin) == 0)
            return feature_of_branch(search, side, other);
    }
    return -1;
}

static void offer_goal(Search *search, Goal goal, Goal *best, int *fewest) {
    if (goal.near_feature < 0 || *attempts_at(search, goal) >= *fewest) return;
    *best = goal;
    *fewest = *attempts_at(search, goal);
}

/* The one that has been tried least. Its aim is AIM_NONE if all have had their turns. */
static Goal next_goal(Search *search) {
    Goal best = {0};
    int fewest = search->question->graded_suite ? 1 : CLIMBS_A_GOAL;
    for (Side side = 0; (int)side < search->side_count; side++) {
        for (int site = 1; site < tested_site_count(search, side); site++)
            if (!is_reached(search, side, site))
                offer_goal(search, (Goal){side, site, feature_beside(search, side, site)}, &best, &fewest);
        for (int is_true = 0; is_true < 2; is_true++)
            if (feature_of_truth(search, side, is_true) < 0)
                offer_goal(
                    search,
                    (Goal){side, is_true ? AIM_TRUE : AIM_FALSE, feature_of_truth(search, side, !is_true)},
                    &best, &fewest);
    }
    return best;
}

/* ---- Rounds */

static bool can_afford_round(const Search *search) {
    return search->climber->runs < search->allowed.runs &&
           search->climber->steps < search->allowed.steps / SHARE_OF_STEPS && !is_over(search);
}

static ReadingList read_gauges(Search *search, Goal goal, DatumList inputs) {
    Round round = round_of(search, inputs, GENERATED_STEPS);
    for (int index = 0; index < round.count; index++) round.items[index].aim = goal.aim;
    Run run = run_tracer(search, goal.side, search->scratch, round);
    ReadingList readings = {0};
    search->climber->runs += inputs.count + 1;
    for (int index = 0; index < inputs.count; index++) {
        Reading reading = {.input = inputs.items[index]};
        Bytes section = run.observations[index].sections[SECTION_TRACE];
        if (section.size == sizeof(Gauge)) memcpy(&reading.gauge, section.bytes, sizeof(Gauge));
        if (reading.gauge.texts[0].length > LONGEST_GAUGED_TEXT || !isfinite(reading.gauge.gap) ||
            reading.gauge.texts[1].length > LONGEST_GAUGED_TEXT)
            reading.gauge = (Gauge){0};
        search->climber->steps += run.observations[index].end.steps;
        PUSH(search->scratch, readings, reading);
    }
    return readings;
}

static double distance_of(const Reading *reading) {
    if (reading->gauge.kind == GAUGE_TAKEN) return -1;
    return reading->gauge.kind == GAUGE_UNMET ? INFINITY : fabs(reading->gauge.gap);
}

/* Among equals, any; but if it `prefers_longer`, one with more parts than the present one. A count can stay
 * the same until there is more to count. */
static Reading nearest_of(Search *search, ReadingList readings, Reading present, bool prefers_longer) {
    int parts = prefers_longer ? datum_nodes(search->scratch, present.input).count : -1, equals = 0;
    Reading best = present;
    FOR_EACH (each, readings) {
        if (distance_of(&each) > distance_of(&best)) continue;
        if (distance_of(&each) < distance_of(&best))
            equals = 0;
        else if (prefers_longer && datum_nodes(search->scratch, each.input).count <= parts)
            continue;
        if (!draw_below(&search->climber->generator, (uint64_t)++equals)) best = each;
    }
    return best;
}

/* The first climb starts from the nearest of the kept inputs, and later ones from any. */
static Reading starting_point(Search *search, Goal goal, bool is_first) {
    DatumList inputs = {0};
    for (int index = search->corpus.count - 1; index >= 0 && inputs.count < NEIGHBOURS; index--)
        if (has_feature(search->corpus.items[index], goal.near_feature))
            PUSH(search->scratch, inputs, datum_copy(search->scratch, search->corpus.items[index]->input));
    if (!is_first && inputs.count)
        inputs =
            (DatumList){&inputs.items[draw_below(&search->climber->generator, (uint64_t)inputs.count)], 1, 1};
    return nearest_of(search, read_gauges(search, goal, inputs), (Reading){0}, false);
}

static Reading kept_reading(Search *search, Reading reading) {
    reading.input = datum_copy(search->arena, reading.input);
    return reading;
}

static void climb_to(Search *search, Goal goal) {
    long patience = LEAST_PATIENCE + search->allowed.runs / RUNS_A_PATIENCE;
    arena_reset(search->scratch);
    Reading present = starting_point(search, goal, !(*attempts_at(search, goal))++);
    DatumList secants = {0};
    for (int round = 0, idle = 0; isfinite(distance_of(&present)) && present.gauge.kind != GAUGE_TAKEN;
         round++) {
        if (round == MOST_ROUNDS || idle > patience || !can_afford_round(search)) return;
        present = kept_reading(search, present);
        arena_reset(search->scratch);
        DatumList inputs = idle ? turned_inputs(search, &search->climber->generator, goal.side, present.input)
                                : (DatumList){0};
        FOR_EACH (secant, secants) PUSH(search->scratch, inputs, secant);
        add_neighbours(&search->climber->generator, search->scratch, &present, &inputs);
        ReadingList readings = read_gauges(search, goal, inputs);
        secants.count = 0;
        FOR_EACH (reading, readings) add_secant(search, &present, &reading, &secants);
        Reading next = nearest_of(search, readings, present, idle % 2);
        idle = distance_of(&next) < distance_of(&present) ? 0 : idle + 1;
        present = next;
    }
    if (present.gauge.kind == GAUGE_TAKEN) consider_inputs(search, (DatumList){&present.input, 1, 1});
}

bool climb(Search *search) {
    if (!search->paths || search->question->is_blind) return false;
    if (!search->climber) {
        search->climber = NEW(search->arena, Climber);
        search->climber->attempts.arena = search->arena;
    }
    uint64_t state = search->climber->generator.state;
    search->climber->generator = search->generator;
    search->climber->generator.state = state;
    /* One that is reached mostly has the next behind it. */
    for (long found = -1; found != search->features_found && can_afford_round(search);) {
        Goal goal = next_goal(search);
        if (!goal.aim) return false;
        found = search->features_found;
        climb_to(search, goal);
    }
    return can_afford_round(search);
}
