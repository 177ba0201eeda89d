/* Finds the edges between behaviours along one floating-point argument. The solver is at its weakest there,
 * and cannot see into `sin` or `pow` at all, while narrow windows and misplaced bounds lie just at such
 * edges. */
#include "harness/judge/explore/search.h"

#include <math.h>

/* So many times so many parts come down to the last bit. */
enum { PARTS = 24, MOST_NARROWINGS = 12 };

static uint64_t branches_of(const Search *search, const Result *result) {
    uint64_t sum = result->input_verdict;
    FOR_EACH (feature, result->features)
        if (search->features.items[feature].deserves_row) sum += hash_bytes(&feature, sizeof feature);
    return sum;
}

/* Tries evenly spread values, and narrows the ends to two neighbours that differ. Returns false if none do.
 */
static bool narrow(Search *search, const Datum *input, int node, double ends[2]) {
    DatumList inputs = {0};
    double values[PARTS + 1];
    arena_reset(search->scratch);
    for (int part = 0; part <= PARTS; part++) {
        values[part] = part == PARTS ? ends[1] : ends[0] + (ends[1] - ends[0]) / PARTS * part;
        PUSH(search->scratch, inputs, datum_copy(search->scratch, input));
        datum_set_real(datum_nodes(search->scratch, LAST(inputs)).items[node], values[part]);
    }
    ResultList results = consider_inputs(search, inputs);
    int edges = 0;
    for (int part = 0; part + 1 < results.count; part++) {
        if (branches_of(search, results.items[part]) == branches_of(search, results.items[part + 1]) ||
            draw_below(&search->generator, (uint64_t)++edges))
            continue;
        ends[0] = values[part];
        ends[1] = values[part + 1];
    }
    return edges > 0;
}

void find_edge(Search *search) {
    Generator *generator = &search->generator;
    if (!search->corpus.count) return;
    Datum *input = search->corpus.items[draw_below(generator, (uint64_t)search->corpus.count)]->input;
    DatumList nodes = datum_nodes(search->scratch, input);
    int node = (int)draw_below(generator, (uint64_t)nodes.count);
    if (!nodes.count || !is_real(nodes.items[node]) || !isfinite(nodes.items[node]->real)) return;
    double middle = nodes.items[node]->real,
           reach = (1 + fabs(middle)) * pow(8, (double)draw_below(generator, 6) - 1),
           ends[] = {middle - reach, middle + reach};
    for (int count = 0; count < MOST_NARROWINGS && !is_over(search) && narrow(search, input, node, ends);)
        count++;
}
