/* `assay verify` checks an instructor's references. This file reads the options, finds the references under
 * each path, and hands them to judge/verify. They are verified on several threads, so each result is held
 * until those before it have been printed. The gravest result decides the exit status. */
#include "harness/cli/cli.h"

#include "grammar/support/table.h"
#include "harness/api/handles.h"
#include "harness/host/allowance.h"
#include "harness/judge/verify/output.h"

#include <stdlib.h>

static const OwnOption own_options[] = {
    {"update", "", "Record each suite's values and counts beside its reference"},
    {"strict", "", "Fail on warnings too"},
    {"allow", "KINDS", "Give no warnings of these kinds, with commas between"},
    {"whole", "", "Take each folder given as one reference, not as a course"},
    {"coverage", "", "Also measure line, decision and condition coverage"},
    {"mutate", "", "Also grade mutants, and look for a test that kills each survivor"},
    {"effort", "PERCENT", "That search's budget, where a duel's is 100 (default: 10; 0 for no search)"},
    {"minimum", "LIST", "Fail a reference below these scores, as in line=100,decision=90,mutation=80"},
    {"results", "FILE", "List whose grade differs from that in these JSON Lines from `grade`"},
    {"before", "PATH", "List whose grade differs from that under this older reference"},
    {"submissions", "PATH", "The class for those two, where the results do not hold the source"},
    {"format", "FORMAT", "text (the default), json or junit"},
    {NULL, NULL, NULL}};

/* ---- Options */

/* The items of each list that was given for the option. */
static TextList items_of(const Options *options, const char *name) {
    TextList items = {0};
    FOR_EACH (given, options->own)
        for (char *rest = strcmp(given.name, name) == 0 ? arena_text(options->arena, given.value) : NULL;
             rest;)
            PUSH(options->arena, items, strsep(&rest, ","));
    return items;
}

static int read_allowed(const Options *options, Wishes *wishes) {
    FOR_EACH (name, items_of(options, "allow")) {
        Buffer known = {.arena = options->arena};
        unsigned bit = 0;
        for (RemarkKind kind = 0; kind < REMARK_COUNT; kind++) {
            if (remark_info[kind].gravity) continue;
            buffer_format(&known, " %s", remark_info[kind].name);
            if (strcmp(remark_info[kind].name, name) == 0) bit = 1U << kind;
        }
        if (!bit) return complain("there is no warning `%s`; there are:%s", name, buffer_text(&known));
        wishes->allowed |= bit;
    }
    return 0;
}

static int read_minimums(const Options *options, Wishes *wishes) {
    FOR_EACH (item, items_of(options, "minimum")) {
        const char *number = strchrnul(item, '=');
        ScoreKind kind = 0;
        while (kind < SCORE_COUNT &&
               !bytes_equal(bytes_of(score_names[kind]), (Bytes){item, (size_t)(number - item)}))
            kind++;
        char *end = NULL;
        double minimum = *number ? strtod(++number, &end) : -1;
        if (kind == SCORE_COUNT || !(minimum >= 0 && minimum <= 100) || end == number || end[*end == '%'])
            return complain("--minimum takes line, decision, condition or mutation with a percentage, as in "
                            "line=90, not `%s`",
                            item);
        wishes->minimums[kind] = minimum;
        wishes->measures_coverage = true;
        wishes->mutates |= kind == SCORE_MUTATION;
    }
    return 0;
}

static int read_wishes(const Options *options, Wishes *wishes) {
    *wishes = (Wishes){.updates = own_option(options, "update"),
                       .is_strict = own_option(options, "strict"),
                       .measures_coverage = own_option(options, "coverage") || own_option(options, "mutate"),
                       .mutates = own_option(options, "mutate"),
                       .effort = USUAL_MUTANT_EFFORT,
                       .provided = options->provided,
                       .jobs = options->grading.jobs ? options->grading.jobs : default_jobs()};
    if (own_number(options, "effort", 0, MOST_MUTANT_EFFORT, &wishes->effort) ||
        read_allowed(options, wishes) || read_minimums(options, wishes))
        return EXIT_WRONG_CALL;
    return own_option(options, "effort") && !wishes->mutates ? complain("--effort goes with --mutate") : 0;
}

static const VerificationFormat *read_format(const Options *options) {
    const VerificationFormat *const known[] = {&verification_as_text, &verification_as_json,
                                               &verification_as_junit};
    const char *name = own_option(options, "format");
    for (int index = 0; index < COUNT_OF(known); index++)
        if (!name || strcmp(known[index]->name, name) == 0) return known[index];
    complain("--format takes text, json or junit, not `%s`", name);
    return NULL;
}

static int read_paths(const Options *options, TextList *paths) {
    TextList found = {0};
    Table seen = {.arena = options->arena};
    for (int index = 0; index < options->path_count; index++) {
        const char *problem =
            find_references(options->arena, options->paths[index], own_option(options, "whole"), &found);
        if (problem) return complain("%s", problem);
    }
    FOR_EACH (path, found) {
        table_entry(&seen, path, strlen(path));
        if ((int)seen.count > paths->count) PUSH(options->arena, *paths, path);
    }
    return 0;
}

static int compare_grades(const Options *options, TextList paths, Impact *impact) {
    ImpactQuestion question = {.reference = paths.items[0],
                               .before = own_option(options, "before"),
                               .results = own_option(options, "results"),
                               .provided = options->provided,
                               .encoding = options->grading.encoding,
                               .jobs = options->grading.jobs};
    FOR_EACH (given, options->own)
        if (strcmp(given.name, "submissions") == 0) PUSH(options->arena, question.submissions, given.value);
    int given = !!question.before + !!question.results + !!question.submissions.count;
    if (!given) return 0;
    if (given != 2 && !(given == 1 && question.results))
        return complain("to compare grades, give --results, or two of --results, --before and --submissions");
    if (paths.count > 1)
        return complain("grades are compared for one reference, and there are %d", paths.count);
    const char *problem = measure_impact(options->arena, &question, impact);
    return problem ? complain("%s", problem) : 0;
}

/* ---- Printing, in the order of the paths however the threads finish */

typedef struct {
    Arena *arena;
    const VerificationFormat *format;
    const Impact *impact;
    Totals totals;
    const char **texts;
    int printed;
} Printer;

static void print_in_turn(void *state, int index, Verification *verification, Arena *arena) {
    Printer *printer = state;
    Page page = page_for(stdout, arena);
    if (printer->impact->is_measured) verification->impact = printer->impact;
    add_to_totals(&printer->totals, verification);
    if (index) buffer_add(&page.text, printer->format->separator);
    printer->format->add(&page, verification);
    printer->texts[index] = arena_text(printer->arena, buffer_text(&page.text));
    while (printer->texts[printer->printed]) fputs(printer->texts[printer->printed++], stdout);
    fflush(stdout);
}

static int command_verify(const Options *options) {
    static const ExitStatus statuses[GRAVITY_COUNT] = {EXIT_ALL_PASSED, EXIT_CODE_FAILED, EXIT_WRONG_CALL,
                                                       EXIT_NOT_JUDGED};
    Wishes wishes;
    TextList paths = {0};
    Impact impact = {0};
    Printer printer = {.arena = options->arena, .format = read_format(options), .impact = &impact};
    if (!printer.format || read_wishes(options, &wishes) || read_paths(options, &paths) ||
        compare_grades(options, paths, &impact))
        return EXIT_WRONG_CALL;
    printer.texts = NEW_ARRAY(options->arena, const char *, paths.count + 1);
    fputs(printer.format->opening, stdout);
    if (!verify_all(paths, &wishes, print_in_turn, &printer)) return out_of_memory();
    Page page = page_for(stdout, options->arena);
    printer.format->finish(&page, &printer.totals);
    page_print(&page, stdout);
    Gravity gravest = GRAVITY_NOT_JUDGED;
    while (!printer.totals.by_gravity[gravest]) gravest--;
    return statuses[gravest];
}

const Command verify_command = {"verify",
                                "REFERENCE...",
                                "Check references, or folders of them: that each is sound and unchanged",
                                "assay verify course/",
                                "pej",
                                1,
                                0,
                                command_verify,
                                own_options};
