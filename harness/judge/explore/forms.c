/* Keeps a text to the form that the written tests show, such as "10:30". A reference that splits and parses
 * also happens to take "0:0" and "+1:007", which right solutions need not.
 *
 * A text has the form of an example if it differs only in its numbers. A number keeps its width where all the
 * examples agree on one of two digits or more. */
#include "harness/judge/explore/traits.h"

enum { LONGEST_NUMBER = 9, WIDTH_OF_YEAR = 4 };

static const Datum *text_of(const Fitting *fitting, const Datum *example) {
    const Datum *argument = argument_value(example, fitting->argument);
    return argument->shape->kind == SHAPE_STRING ? argument : NULL;
}

bool has_written_form(const Fitting *fitting) {
    bool has_more = false;
    FOR_EACH (example, fitting->examples) {
        const Datum *text = text_of(fitting, example);
        DigitRunList runs = text ? digit_runs(fitting->arena, text) : (DigitRunList){0};
        has_more |= runs.count && runs.items[0].length < text->count;
    }
    return has_more;
}

/* What the examples have as the number at one place: its width, or 0 if that is free, and its largest value.
 */
typedef struct {
    int width;
    int64_t largest;
} Written;

static Written written_at(const Fitting *fitting, int place) {
    Written written = {-1, 0};
    FOR_EACH (example, fitting->examples) {
        const Datum *text = text_of(fitting, example);
        DigitRunList runs = text ? digit_runs(fitting->arena, text) : (DigitRunList){0};
        if (place >= runs.count) continue;
        DigitRun run = runs.items[place];
        written.width = run.length > 1 && (written.width < 0 || written.width == run.length) ? run.length : 0;
        if (run.value > written.largest) written.largest = run.value;
    }
    return written;
}

static bool stands_beside(const Datum *text, DigitRun run, const char *marks) {
    for (; *marks; marks++)
        if ((run.first && text->parts[run.first - 1].whole == *marks) ||
            (run.first + run.length < text->count && text->parts[run.first + run.length].whole == *marks))
            return true;
    return false;
}

/* Numbers beside a colon are a time, of twelve hours if the text ends as "AM" does. Three that have a year
 * among them are a date. Not every month has a 29th, so only a written date may. */
static Range calendar_range(const Datum *model, DigitRunList runs, int place, Written written,
                            bool is_written) {
    DigitRun run = runs.items[place];
    if (stands_beside(model, run, ":")) {
        bool has_half_days = (model->parts[model->count - 1].whole | ' ') == 'm';
        if (run.first && model->parts[run.first - 1].whole == ':') return (Range){0, 59};
        return has_half_days ? (Range){1, 12} : (Range){0, 23};
    }
    bool has_year =
        runs.count >= 3 && (runs.items[0].length == WIDTH_OF_YEAR || runs.items[2].length == WIDTH_OF_YEAR);
    if (!has_year || place >= 3 || !stands_beside(model, run, "-/.")) return (Range){0, INT64_MAX};
    if (run.length == WIDTH_OF_YEAR) return (Range){1600, 2999};
    return (Range){1, written.largest <= 12 ? 12 : is_written ? 31 : 28};
}

/* A text that lacks the number lends its characters for one. */
static int64_t number_for(const Datum *text, DigitRunList runs, int place, DigitRun model) {
    if (place < runs.count) return runs.items[place].value;
    int64_t value = text->count ? 0 : model.value;
    for (int digit = 0; text->count && digit < model.length && digit < LONGEST_NUMBER; digit++)
        value = value * 10 + (text->parts[(model.first + digit) % text->count].whole + digit) % 10;
    return value;
}

static Datum *in_form_of(const Fitting *fitting, const Datum *model, const Datum *text) {
    Datum *formed = datum_copy(fitting->arena, model);
    bool is_written = !datum_compare(model, text);
    DigitRunList places = digit_runs(fitting->arena, model), own = digit_runs(fitting->arena, text);
    for (int place = places.count - 1; place >= 0; place--) {
        Written written = written_at(fitting, place);
        Range range = fitting->traits & TRAIT(CALENDAR)
                          ? calendar_range(model, places, place, written, is_written)
                          : (Range){0, INT64_MAX};
        int64_t value = number_for(text, own, place, places.items[place]);
        if (value < range.least || value > range.most)
            value = range.least + value % (range.most - range.least + 1);
        write_number(fitting->arena, fitting->domain, formed, places.items[place], value, written.width);
    }
    formed->whole = text->whole;
    return formed;
}

/* The form that changes the least is taken, so that a text with one of the forms keeps it. */
void impose_form(const Fitting *fitting, Datum *text) {
    const Datum *best = text;
    int fewest = INT32_MAX;
    FOR_EACH (example, fitting->examples) {
        if (!text_of(fitting, example)) continue;
        const Datum *formed = in_form_of(fitting, text_of(fitting, example), text);
        int changes = formed->count > text->count ? formed->count - text->count : text->count - formed->count;
        for (int index = 0; index < formed->count && index < text->count; index++)
            changes += formed->parts[index].whole != text->parts[index].whole;
        if (changes >= fewest) continue;
        fewest = changes;
        best = formed;
    }
    *text = *best;
}
