/* What the names that a student chose say about the question that some code answers. `MyQ2`, `Question2.java`
 * and `Q2/Main.java` all suggest the reference's class `Q2`. The names of the class and its file speak first,
 * and then its folders, from the innermost outwards. */
#include "harness/worker/match/match.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

#define DIGITS "0123456789"

/* A name that is shorter is part of too many words, as `A` is of `Main` and `Answer`. */
enum { SHORTEST_PART_OF_WORD = 3 };

/* `Q12` does not hold `Q1`. */
static bool holds_name(const char *text, const char *name) {
    bool is_short = strlen(name) < SHORTEST_PART_OF_WORD && !strpbrk(name, DIGITS);
    const char *at = !name[0] ? NULL : is_short ? strstr(text, name) : strcasestr(text, name);
    int next = at ? (unsigned char)at[strlen(name)] : 0;
    return at && !isdigit(next) && !(is_short && islower(next));
}

/* Whether the word that ends here is one of those by which questions are numbered. */
static bool follows_question_word(const char *text, const char *end) {
    static const char *const words[] = {"q",       "qn", "ques",     "question", "p",   "prob",
                                        "problem", "ex", "exercise", "task",     "part"};
    while (end > text && strchr("_- ", end[-1])) end--;
    for (int index = 0; index < COUNT_OF(words); index++) {
        size_t length = strlen(words[index]);
        if (length > (size_t)(end - text)) continue;
        const char *start = end - length;
        bool starts_word = start == text || !isalpha((unsigned char)start[-1]) ||
                           (isupper((unsigned char)*start) && islower((unsigned char)start[-1]));
        if (starts_word && strncasecmp(start, words[index], length) == 0) return true;
    }
    return false;
}

/* The `2` of `Lab3Problem_02`, without its leading zeros and with all that follows it; or NULL. */
static const char *question_number(const char *text) {
    for (const char *at = strpbrk(text, DIGITS); at; at = strpbrk(at + strspn(at, DIGITS), DIGITS))
        if (follows_question_word(text, at)) return at + (at[0] == '0' && isdigit((unsigned char)at[1]));
    return NULL;
}

static bool suggests(const char *text, const char *name) {
    if (holds_name(text, name)) return true;
    const char *wanted = question_number(name), *found = wanted ? question_number(text) : NULL;
    return found && strncasecmp(found, wanted, strlen(wanted)) == 0 &&
           !isdigit((unsigned char)found[strlen(wanted)]);
}

static bool suggests_a_question(const SuitePlan *suite, const char *text) {
    FOR_EACH (tested, suite->methods)
        if (suggests(text, suite->classes.items[tested.owner].name)) return true;
    return false;
}

/* The folders that all the files lie in may be the instructor's, such as `exercise1/ann`. Of those only the
 * file's own counts, and only if it has the very name. */
static bool folders_suggest(const Subject *subject, const char *path, const char *name) {
    char folder[NAME_MAX + 1];
    for (const char *end = path_base(path), *start; end > path; end = start) {
        start = end - 1;
        while (start > path && start[-1] != '/') start--;
        snprintf(folder, sizeof folder, "%.*s", (int)(end - 1 - start), start);
        if (start < path + subject->shared_path) return end == path_base(path) && strcmp(folder, name) == 0;
        if (suggests_a_question(subject->suite, folder)) return suggests(folder, name);
    }
    return false;
}

bool names_hint_at(const Subject *subject, const Source *source, TextList classes, int index) {
    const char *name = subject->suite->classes.items[index].name, *file = path_base(source->name);
    if (suggests(file, name)) return true;
    FOR_EACH (own, classes)
        if (suggests(own, name)) return true;
    if (!folders_suggest(subject, source->name, name) || suggests_a_question(subject->suite, file))
        return false;
    FOR_EACH (own, classes)
        if (suggests_a_question(subject->suite, own)) return false;
    return true;
}

bool hints_at(const Subject *subject, const ClassSymbol *symbol, int index) {
    return names_hint_at(subject, symbol->file->source,
                         (TextList){(const char *[]){symbol->name->text}, 1, 1}, index);
}

/* `Contest` has no such word. */
static bool has_tester_word(const char *name) {
    return strstr(name, "Test") || strstr(name, "Demo") || strncmp(name, "test", strlen("test")) == 0;
}

bool is_tester_name(const Subject *subject, const char *name, int index) {
    return has_tester_word(name) && !has_tester_word(subject->suite->classes.items[index].name);
}
