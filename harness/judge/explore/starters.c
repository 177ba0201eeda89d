/* Some methods take only inputs that chance hardly makes, such as "10:30". These give the search one to start
 * from. Each is kept only where the first random inputs have not done as well, so that most edits of a
 * suite's written tests leave its generated ones as they are. */
#include "harness/judge/explore/search.h"

#include "harness/judge/explore/traits.h"

#include <ctype.h>

enum { MOST_FIELDS = 4 };

static bool shows_news(const Search *search, const Result *result) {
    FOR_EACH (index, result->features)
        if (search->features.items[index].deserves_row && !search->features.items[index].smallest)
            return true;
    return false;
}

/* Each text among the arguments becomes so many numbers, with the separator between them. */
static Datum *numbers_joined_by(Search *search, int separator, int fields) {
    Datum simplest = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]),
          *input = datum_copy(search->scratch, &simplest);
    for (int argument = 0; argument < input->count; argument++) {
        Datum *text = argument_value(input, argument);
        if (text->shape->kind != SHAPE_STRING) continue;
        datum_set_whole(search->scratch, &search->domain, text, 2 * fields - 1);
        for (int index = 0; index < text->count; index++)
            text->parts[index].whole = index % 2 ? separator : '1' + index / 2;
    }
    return input;
}

/* A separator is a space, or a sign that the programs have in a short string. */
static void add_joined_numbers(Search *search, DatumList *inputs) {
    bool is_separator[INT8_MAX + 1] = {[' '] = true};
    FOR_EACH (sample, search->generator.strings)
        for (size_t at = 0; at < sample.units.size && sample.units.size <= MOST_FIELDS * sizeof(uint16_t);
             at += sizeof(uint16_t)) {
            uint16_t unit = 0;
            memcpy(&unit, sample.units.bytes + at, sizeof unit);
            if (unit <= INT8_MAX && ispunct(unit)) is_separator[unit] = true;
        }
    for (int separator = 0; separator <= INT8_MAX; separator++)
        for (int fields = 2; fields <= MOST_FIELDS && is_separator[separator]; fields++)
            PUSH(search->scratch, *inputs, numbers_joined_by(search, separator, fields));
}

/* Grading takes no form that a written test does not show. */
void try_starters(Search *search) {
    DatumList inputs = {0}, news = {0};
    FOR_EACH (arguments, search->question->examples.shown)
        PUSH(search->scratch, inputs, datum_of_arguments(search->scratch, &search->domain, arguments));
    if (search->parses_numbers && !search->question->is_gentle && !search->question->is_blind)
        add_joined_numbers(search, &inputs);
    if (!inputs.count || is_over(search)) return;
    FOR_EACH (probe, probe_secret(search, inputs, GENERATED_STEPS))
        if (shows_news(search, probe)) PUSH(search->scratch, news, probe->input);
    if (news.count) consider_inputs(search, news);
}
