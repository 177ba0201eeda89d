/* When a submission's files do not compile together, finds those that the tested code needs, so that a broken
 * test or scratch file can be left out. It starts from the files that hold the answer, and adds one only when
 * the checker misses a class of it. Wherever two files would do equally well, a person must choose. */
#include "harness/worker/outline.h"
#include "harness/worker/worker.h"

/* Each round checks all the chosen files again. */
enum { MOST_ROUNDS = 64 };

typedef struct {
    Subject *subject;
    Outline *files;
    bool *is_needed;
    int count;
    const Outline *rivals[2];
    /* Whether the rivals stand even if what was chosen compiles. */
    bool is_undecided;
} Selection;

static void note_rivals(Selection *selection, const Outline *one, const Outline *other, bool is_undecided) {
    if (selection->is_undecided) return;
    selection->rivals[0] = one;
    selection->rivals[1] = other;
    selection->is_undecided = is_undecided;
}

static bool declares(const Outline *file, const char *name) {
    FOR_EACH (own, file->top_level)
        if (strcmp(own, name) == 0) return true;
    return false;
}

static bool names_class_of(const Outline *file, const Outline *other) {
    FOR_EACH (name, other->top_level)
        if (has_word(&file->words, name) && !has_word(&file->classes, name)) return true;
    return false;
}

/* ---- The files that hold the answer */

/* As in matching: having the methods counts for more than having the class's name, and both for most. */
typedef enum { CLAIM_NONE, CLAIM_BY_NAME, CLAIM_BY_METHODS, CLAIM_BY_FILE_NAME, CLAIM_BY_BOTH } Claim;

static bool has_tested(const Table *names, const ReferenceClass *owner, const TestedMethod *tested) {
    int shared = 0;
    FOR_EACH (method, owner->methods) shared += has_word(names, method);
    return tested->name ? has_word(names, tested->name) : 2 * shared > owner->methods.count;
}

static bool is_unit_test(const Outline *file) {
    return has_word(&file->words, "junit") || has_word(&file->words, "testng");
}

static Claim claim_of(const Outline *file, const ReferenceClass *owner, const TestedMethod *tested) {
    bool has_methods = has_tested(&file->methods, owner, tested), is_named = declares(file, owner->name);
    if (is_named && (!tested->name || has_word(&file->words, tested->name))) return CLAIM_BY_BOTH;
    if (is_unit_test(file)) return CLAIM_NONE;
    if (strcmp(file->stem, owner->name) == 0 && has_tested(&file->words, owner, tested))
        return CLAIM_BY_FILE_NAME;
    return has_methods ? CLAIM_BY_METHODS : is_named ? CLAIM_BY_NAME : CLAIM_NONE;
}

/* Without the reference's name to go by, a file that only mentions the methods may be the answer, mistyped.
 */
static void need_answer(Selection *selection, const TestedMethod *tested) {
    const ReferenceClass *owner = &selection->subject->suite->classes.items[tested->owner];
    const Outline *first = NULL, *end = selection->files + selection->count;
    for (const Outline *file = selection->files; file < end; file++)
        if (claim_of(file, owner, tested) > (first ? claim_of(first, owner, tested) : CLAIM_NONE))
            first = file;
    Claim best = first ? claim_of(first, owner, tested) : CLAIM_NONE;
    for (const Outline *file = selection->files; first && file < end; file++) {
        bool is_equal = claim_of(file, owner, tested) == best;
        bool is_apart = file != first && !names_class_of(file, first) && !names_class_of(first, file);
        selection->is_needed[file - selection->files] |= is_equal || file->is_opaque;
        if (is_apart && (is_equal || (best <= CLAIM_BY_METHODS && !is_unit_test(file) &&
                                      has_tested(&file->words, owner, tested))))
            note_rivals(selection, first, file, !is_equal);
    }
}

/* ---- The files that those need */

static int nearness(const Outline *file, const Outline *user, const char *name) {
    const char *path = file->source->name, *own = user->source->name;
    ptrdiff_t length = path_base(path) - path;
    bool shares_folder = length == path_base(own) - own && strncmp(path, own, (size_t)length) == 0;
    return 4 * (strcmp(file->package, user->package) == 0 || has_word(&user->words, file->package)) +
           2 * shares_folder + (strcmp(file->stem, name) == 0);
}

/* Returns whether a file was added. */
static bool need_class(Selection *selection, const Outline *user, const char *name) {
    const Outline *best = NULL, *rival = NULL;
    for (const Outline *file = selection->files; file < selection->files + selection->count; file++) {
        if (!declares(file, name) && (file->top_level.count || strcmp(file->stem, name) != 0)) continue;
        if (selection->is_needed[file - selection->files]) return false;
        int lead = best ? nearness(file, user, name) - nearness(best, user, name) : 1;
        if (lead >= 0) rival = lead ? NULL : file;
        if (lead > 0) best = file;
    }
    if (rival) note_rivals(selection, best, rival, true);
    if (best) selection->is_needed[best - selection->files] = true;
    return best;
}

/* The checker does not miss a class that the library has too. */
static bool need_hiding(Selection *selection, const Outline *user) {
    bool has_grown = false;
    for (const Outline *file = selection->files; file < selection->files + selection->count; file++)
        FOR_EACH (name, file->top_level)
            if (has_word(&user->words, name) && !has_word(&user->classes, name) &&
                library_class(&selection->subject->worker->universe, name))
                has_grown |= need_class(selection, user, name);
    return has_grown;
}

/* Nor does it miss one that only the suite's own code uses. */
static void need_for_suite(Selection *selection, const Outline *answer) {
    const SuitePlan *suite = selection->subject->suite;
    FOR_EACH (wanted, suite->classes) {
        bool is_used = false;
        FOR_EACH (test, suite->cases) is_used |= test.annotation && strstr(test.annotation, wanted.name);
        FOR_EACH (context, suite->contexts) is_used |= strstr(context, wanted.name) != NULL;
        if (is_used && !has_word(&answer->classes, wanted.name)) need_class(selection, answer, wanted.name);
    }
}

/* A missing package shows at its import, before any of its classes is missed. */
static bool need_missed(Selection *selection, Origin origin) {
    const Outline *user = &selection->files[origin.file];
    Table marked = words_in(selection->subject->arena, user->source, origin.span);
    bool has_grown = false;
    for (const Outline *file = selection->files; file < selection->files + selection->count; file++) {
        if (!file->top_level.count && has_word(&marked, file->stem))
            has_grown |= need_class(selection, user, file->stem);
        FOR_EACH (name, file->top_level)
            if (has_word(&marked, name) || (has_word(&marked, file->package) && has_word(&user->words, name)))
                has_grown |= need_class(selection, user, name);
    }
    return has_grown;
}

/* Returns whether it came to an end: with files that compile, or with errors that no other file would mend.
 */
static bool grow(Selection *selection) {
    Subject *subject = selection->subject;
    bool has_grown = true;
    for (int round = 0; has_grown && round < MOST_ROUNDS; round++) {
        has_grown = false;
        for (int file = 0; file < selection->count; file++)
            if (selection->is_needed[file]) has_grown |= need_hiding(selection, &selection->files[file]);
        if (has_grown || subject_check(subject, selection->is_needed)) continue;
        FOR_EACH (finding, subject->outcome.findings)
            if (finding.origin.file >= 0) has_grown |= need_missed(selection, finding.origin);
    }
    return !has_grown;
}

static void leave_to_a_person(Subject *subject, const char *reason) {
    subject->outcome = (Outcome){0};
    subject_fail(subject, STATUS_UNSUPPORTED, (Origin){-1, {0, 0}},
                 arena_format(subject->arena, "the files do not compile together, and %s", reason));
}

void leave_out_unused(Subject *subject) {
    Arena *arena = subject->arena;
    int count = subject->sources.count;
    Selection selection = {.subject = subject,
                           .files = NEW_ARRAY(arena, Outline, count),
                           .is_needed = NEW_ARRAY(arena, bool, count),
                           .count = count};
    for (int file = 0; file < count; file++)
        selection.files[file] = outline_of(arena, subject->sources.items[file]);
    FOR_EACH (tested, subject->suite->methods) need_answer(&selection, &tested);
    const bool *answer = memchr(selection.is_needed, true, (size_t)count);
    if (!answer) return;
    need_for_suite(&selection, &selection.files[answer - selection.is_needed]);
    bool has_ended = grow(&selection);
    for (int file = 0; file < count; file++)
        if (!selection.is_needed[file])
            PUSH(arena, subject->outcome.left_out, subject->sources.items[file]->name);
    if (!has_ended)
        leave_to_a_person(subject, "there are too many to tell which are used");
    else if (selection.is_undecided || (selection.rivals[0] && !is_sound(subject)))
        leave_to_a_person(subject,
                          arena_format(arena, "either %s or %s may be the one that is meant",
                                       selection.rivals[0]->source->name, selection.rivals[1]->source->name));
}
