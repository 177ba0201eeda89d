/* When a submission's files do not compile together, finds those that each test needs, so that a broken file
 * costs only the tests that need it.
 *
 * A test's roots are the file that holds its answer and the files of the classes that it names. A group
 * starts from some roots, and takes in another file only when the checker misses a class of it. Usually the
 * group of all the roots compiles. If not, each root gets a group of its own, and the program is made from
 * the roots whose groups compile. That program is checked as a whole like any other. */
#include "harness/worker/match/claims.h"

#include "translate/check/stubs.h"

/* Each round checks all of a group's files again, and the memory is that of all the rounds together. */
enum { MOST_ROUNDS = 64, MOST_MEMORY = 512 << 20 };

typedef struct {
    /* One for each file. */
    bool *holds;
    /* NULL if there were too many files to go through. */
    Program *program;
} Group;

typedef struct {
    Subject *subject;
    Claims claims;
    int count;
    size_t first_size;
    /* One for each of the suite's methods; and the roots of each case. */
    AnswerFile *answers;
    OutlineList *roots;
    /* One for each file. Only roots have one, and only if they do not all compile. */
    Group *groups;
} FileSelection;

static int index_of(const FileSelection *selection, const Outline *file) {
    return (int)(file - selection->claims.files);
}

static bool compiles(const Group *group) { return group->program && !group->program->diagnostics.reported; }

/* ---- Growing a group. Each function returns whether it added a file. */

static bool need_class(FileSelection *selection, Group *group, const Outline *user, const char *name) {
    const Outline *best = find_class_file(&selection->claims, user, name);
    for (int file = 0; file < selection->count && best; file++) {
        const Outline *held = &selection->claims.files[file];
        if (group->holds[file] &&
            (held == best || (declares_class(held, name) && strcmp(held->package, best->package) == 0)))
            return false;
    }
    if (best) group->holds[index_of(selection, best)] = true;
    return best;
}

/* The checker does not miss a class that the library has too, and takes an import that it cannot find for one
 * from another library. */
static bool need_unmissed(FileSelection *selection, Group *group, const Outline *user) {
    bool has_grown = false;
    for (const Outline *file = selection->claims.files; file < selection->claims.usable; file++)
        FOR_EACH (name, file->top_level) {
            if (!has_word(&user->words, name) || has_word(&user->classes, name)) continue;
            if ((has_word(&user->imported, name) && has_word(&user->imported, file->package)) ||
                library_class(&selection->subject->worker->universe, name))
                has_grown |= need_class(selection, group, user, name);
        }
    return has_grown;
}

/* A missing package may show at its import, before any of its classes is missed. */
static bool need_missed(FileSelection *selection, Group *group, const Diagnostic *diagnostic) {
    int index = subject_origin(selection->subject, diagnostic->source, diagnostic->span).file;
    if (index < 0) return false;
    const Outline *user = &selection->claims.files[index];
    Table marked = words_in(user, diagnostic->span);
    bool has_grown = false;
    for (const Outline *file = selection->claims.files; file < selection->claims.usable; file++) {
        if (!file->top_level.count && has_word(&marked, file->stem))
            has_grown |= need_class(selection, group, user, file->stem);
        FOR_EACH (name, file->top_level)
            if (has_word(&marked, name) || (has_word(&marked, file->package) && has_word(&user->words, name)))
                has_grown |= need_class(selection, group, user, name);
    }
    return has_grown;
}

static bool check_and_grow(FileSelection *selection, Group *group) {
    Subject *subject = selection->subject;
    SourceList sources = {0};
    bool has_grown = false;
    for (int file = 0; file < selection->count; file++) {
        if (!group->holds[file]) continue;
        has_grown |= need_unmissed(selection, group, &selection->claims.files[file]);
        PUSH(subject->arena, sources, subject->sources.items[file]);
    }
    if (has_grown) return true;
    group->program = program_with_stubs(&subject->worker->universe, subject->arena, sources);
    FOR_EACH (fault, group->program->stubs->faults) has_grown |= need_missed(selection, group, fault);
    FOR_EACH (diagnostic, group->program->diagnostics.all)
        has_grown |= need_missed(selection, group, diagnostic);
    return has_grown;
}

/* It ends with files that compile, or with errors that no other file would mend. */
static Group group_from(FileSelection *selection, OutlineList roots) {
    Arena *arena = selection->subject->arena;
    Group group = {.holds = NEW_ARRAY(arena, bool, selection->count)};
    FOR_EACH (root, roots) group.holds[index_of(selection, root)] = true;
    for (int round = 0; round < MOST_ROUNDS && arena->size - selection->first_size < MOST_MEMORY; round++)
        if (!check_and_grow(selection, &group)) return group;
    return (Group){.holds = group.holds};
}

/* ---- Roots */

static void add_root(Arena *arena, OutlineList *roots, const Outline *file) {
    FOR_EACH (earlier, *roots)
        if (earlier == file) return;
    if (file) PUSH(arena, *roots, file);
}

static OutlineList roots_of(FileSelection *selection, const TestCase *test) {
    Subject *subject = selection->subject;
    OutlineList roots = {0};
    FOR_EACH (file, selection->answers[test->method].files) add_root(subject->arena, &roots, file);
    if (!roots.count || !test->annotation) return roots;
    Outline code = outline_of_test(subject, test);
    const Outline *answer = roots.items[0];
    FOR_EACH (wanted, subject->suite->classes)
        if (has_word(&code.words, wanted.name) && !has_word(&answer->classes, wanted.name) &&
            strcmp(wanted.name,
                   subject->suite->classes.items[subject->suite->methods.items[test->method].owner].name) !=
                0)
            add_root(subject->arena, &roots, find_class_file(&selection->claims, answer, wanted.name));
    return roots;
}

static OutlineList find_roots(FileSelection *selection) {
    const SuitePlan *suite = selection->subject->suite;
    OutlineList all = {0};
    for (int index = 0; index < suite->methods.count; index++)
        selection->answers[index] = find_answer(&selection->claims, &suite->methods.items[index]);
    for (int index = 0; index < suite->cases.count; index++) {
        selection->roots[index] = roots_of(selection, &suite->cases.items[index]);
        FOR_EACH (root, selection->roots[index]) add_root(selection->subject->arena, &all, root);
    }
    return all;
}

/* ---- What cannot run */

static Binding left_to_a_person(Subject *subject, const char *reason) {
    return undecided((Origin){-1, {0, 0}},
                     arena_format(subject->arena, "the files do not compile together, and %s", reason));
}

static bool has_finding(const Subject *subject, Origin origin) {
    FOR_EACH (finding, subject->outcome.findings)
        if (memcmp(&finding.origin, &origin, sizeof origin) == 0) return true;
    return false;
}

/* Keeps the group's diagnostics as findings, once each. */
static Binding obstacle_of_group(Subject *subject, const Group *group) {
    if (!group->program) return left_to_a_person(subject, "there are too many to tell which are used");
    FOR_EACH (each, group->program->diagnostics.all) {
        Origin origin = subject_origin(subject, each->source, each->span);
        if (!has_finding(subject, origin))
            PUSH(subject->arena, subject->outcome.findings, ((Finding){origin, each->message, each->hint}));
    }
    const Diagnostic *first = group->program->diagnostics.all.items[0];
    Origin origin = subject_origin(subject, first->source, first->span);
    if (first->severity == SEVERITY_UNSUPPORTED) return undecided(origin, first->message);
    return (Binding){.origin = origin,
                     .problem =
                         arena_format(subject->arena, "%s does not compile: on line %d, %s",
                                      path_base(first->source->name),
                                      source_place(first->source, first->span.start).line, first->message)};
}

static const Group *broken_group(const FileSelection *selection, OutlineList roots) {
    FOR_EACH (root, roots) {
        const Group *group = &selection->groups[index_of(selection, root)];
        if (group->holds && !compiles(group)) return group;
    }
    return NULL;
}

static Binding obstacle_of_case(const FileSelection *selection, int index) {
    Subject *subject = selection->subject;
    const AnswerFile *answer = &selection->answers[subject->suite->cases.items[index].method];
    if (answer->is_undecided || (answer->rival && broken_group(selection, answer->files)))
        return left_to_a_person(
            subject, arena_format(subject->arena, "either %s or %s may be the one that is meant",
                                  answer->files.items[0]->source->name, answer->rival->source->name));
    const Group *broken = broken_group(selection, selection->roots[index]);
    return broken ? obstacle_of_group(subject, broken) : (Binding){0};
}

/* ---- The whole */

static Group group_of_sound_roots(FileSelection *selection, OutlineList roots) {
    Group all = group_from(selection, roots);
    if (compiles(&all)) return all;
    OutlineList sound = {0};
    FOR_EACH (root, roots) {
        Group *group = &selection->groups[index_of(selection, root)];
        *group = roots.count == 1 ? all : group_from(selection, (OutlineList){&root, 1, 1});
        if (compiles(group)) PUSH(selection->subject->arena, sound, root);
    }
    return sound.count == roots.count ? all : group_from(selection, sound);
}

static void set_aside_unused(const FileSelection *selection, const Group *chosen) {
    bool *is_used = memcpy(NEW_ARRAY(selection->subject->arena, bool, selection->count), chosen->holds,
                           (size_t)selection->count);
    for (const Group *group = selection->groups; group < selection->groups + selection->count; group++)
        for (int file = 0; group->holds && file < selection->count; file++)
            is_used[file] |= group->holds[file];
    for (int file = 0; file < selection->count; file++)
        if (!is_used[file]) set_aside(&selection->claims, &selection->claims.files[file]);
}

void set_aside_spares(Subject *subject) {
    if (!subject->assignment->spares.count) return;
    Claims claims = claims_of(subject);
    for (const Outline *spare = claims.files + subject->assignment->files.count; spare < claims.end; spare++)
        set_aside(&claims, spare);
}

bool select_files(Subject *subject) {
    Arena *arena = subject->arena;
    const SuitePlan *suite = subject->suite;
    FileSelection selection = {.subject = subject,
                               .claims = claims_of(subject),
                               .count = subject->sources.count,
                               .first_size = arena->size,
                               .answers = NEW_ARRAY(arena, AnswerFile, suite->methods.count),
                               .roots = NEW_ARRAY(arena, OutlineList, suite->cases.count),
                               .groups = NEW_ARRAY(arena, Group, subject->sources.count)};
    OutlineList roots = find_roots(&selection);
    if (!roots.count) return false;
    Group chosen = group_of_sound_roots(&selection, roots);
    subject->outcome = (Outcome){0};
    subject->obstacles = NEW_ARRAY(arena, Binding, suite->cases.count);
    for (int index = 0; index < suite->cases.count; index++) {
        subject->obstacles[index] = obstacle_of_case(&selection, index);
        if (!compiles(&chosen) && !subject->obstacles[index].problem)
            subject->obstacles[index] = left_to_a_person(subject, "those of the separate questions clash");
    }
    subject->translation.program = subject->program =
        compiles(&chosen) ? chosen.program : program_new(&subject->worker->universe, arena);
    set_aside_unused(&selection, &chosen);
    return true;
}

Outline outline_of_test(Subject *subject, const TestCase *test) {
    const char *text = arena_format(subject->arena, "%s\n%s", test->annotation,
                                    subject->suite->contexts.items[test->context]);
    return outline_of(subject->arena, &subject->worker->universe.names,
                      source_new(subject->arena, "the test", text, (int)strlen(text)));
}
