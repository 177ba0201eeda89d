/* A draft is tried by writing it into the solution as a comment, and loading that text as any reference is
 * loaded. There the comment takes no lines, so that messages give the solution's line numbers. The solution's
 * own bytes stay as they are, and a comment takes its indentation and line ends from them. */
#include "harness/judge/init/drafter.h"

#include "grammar/support/text.h"

#include <assert.h>

typedef struct {
    Buffer text;
    /* A line end and the indentation. */
    const char *new_line;
} Composition;

static void add_lines(Composition *composition, const char *lines) {
    buffer_add(&composition->text, composition->new_line);
    for (; *lines; lines++)
        if (*lines == '\n')
            buffer_add(&composition->text, composition->new_line);
        else
            buffer_add_char(&composition->text, *lines);
}

static void add_comment(Composition *composition, Draft *draft) {
    Buffer *text = &composition->text;
    buffer_add(text, "/*");
    for (DraftTest *test = draft->tests.items; test != draft->tests.items + draft->tests.count; test++) {
        test->span.start = (int)text->size;
        add_lines(composition, test->annotation);
        if (test->expected) buffer_format(text, " @Expect(%s)", test->expected);
        test->span.end = (int)text->size;
    }
    FOR_EACH (check, draft->checks) add_lines(composition, check);
    FOR_EACH (offer, draft->offers)
        add_lines(composition, arena_format(text->arena, "// %s  // %s", offer.annotation, offer.effect));
    add_lines(composition, "*/\n");
}

static const char *new_line_at(Arena *arena, const char *source, int offset) {
    while (offset > 0 && source[offset - 1] != '\n' && source[offset - 1] != '\r') offset--;
    return arena_format(arena, "%s%.*s", strstr(source, "\r\n") ? "\r\n" : "\n",
                        (int)strspn(source + offset, " \t"), source + offset);
}

static Draft *next_draft(Draft *drafts, int count, int file, int after) {
    Draft *next = NULL;
    for (int index = 0; index < count; index++) {
        Draft *draft = &drafts[index];
        Origin origin = draft->target.origin;
        if (draft->tests.count && origin.file == file && origin.span.start > after &&
            (!next || origin.span.start < next->target.origin.span.start))
            next = draft;
    }
    return next;
}

/* Offsets leave out a byte-order mark, and so does the reference. */
static Bytes compose_file(Arena *arena, Bytes original, int file, Draft *drafts, int count, bool has_lines) {
    const char *source = without_start(original.bytes, BYTE_ORDER_MARK);
    Composition composition = {.text = {.arena = arena}};
    int copied = 0;
    for (Draft *draft = next_draft(drafts, count, file, -1); draft;
         draft = next_draft(drafts, count, file, copied)) {
        int start = draft->target.origin.span.start;
        buffer_add_bytes(&composition.text, source + copied, (size_t)(start - copied));
        composition.new_line = has_lines ? new_line_at(arena, source, start) : " ";
        copied = start;
        add_comment(&composition, draft);
    }
    buffer_add_bytes(&composition.text, source + copied,
                     (size_t)(original.bytes + original.size - (source + copied)));
    return (Bytes){buffer_text(&composition.text), composition.text.size};
}

Submission compose(Arena *arena, const Submission *solution, Draft *drafts, int count, bool has_lines) {
    Submission reference = *solution;
    reference.files = (SourceFileList){0};
    FOR_EACH (file, solution->files)
        PUSH(arena, reference.files,
             ((SourceFile){file.name,
                           compose_file(arena, file.text, reference.files.count, drafts, count, has_lines)}));
    return reference;
}

Submission with_members(Arena *arena, const Submission *solution, const Target *target, const char *code) {
    Submission longer = compose(arena, solution, NULL, 0, true);
    Bytes *text = &longer.files.items[target->origin.file].text;
    int brace = target->origin.span.end - 1;
    *text = bytes_of(arena_format(arena, "%.*s %s %s", brace, text->bytes, code, text->bytes + brace));
    return longer;
}

/* ---- Versions */

void start_version(Drafter *drafter, Draft *draft) {
    verifier_release(&drafter->verifier);
    arena_reset(&drafter->scratch);
    drafter->verifier =
        (Verifier){.arena = &drafter->scratch,
                   .worker_pool = &drafter->worker_pool,
                   .wishes = &drafter->wishes,
                   .reference = compose(&drafter->scratch, drafter->solution, draft, 1, false)};
}

bool load_draft(Drafter *drafter, Draft *draft) {
    Verifier *verifier = &drafter->verifier;
    start_version(drafter, draft);
    verifier->suite = suite_load_draft(verifier->arena, &drafter->worker_pool.workers[0],
                                       &verifier->reference, draft->target.filter, &drafter->failure);
    return verifier->suite;
}

void exclude_for_failure(Drafter *drafter, Draft *draft) {
    assert(drafter->failure.problems.count);
    draft->target.exclusion = arena_text(drafter->arena, drafter->failure.problems.items[0].message);
    draft->tests.count = 0;
}

static bool is_blamed(const Drafter *drafter, const Draft *draft, const DraftTest *test) {
    const char *file = drafter->request->solution->files.items[draft->target.origin.file].name;
    FOR_EACH (problem, drafter->failure.problems)
        if (problem.location.file && strcmp(problem.location.file, file) == 0 &&
            test->span.start <= problem.location.span.start && problem.location.span.start < test->span.end)
            return true;
    return false;
}

/* A test first loses its `@Expect`, since that alone may be what is wrong. Returns whether any was changed.
 */
static bool prune(const Drafter *drafter, Draft *draft) {
    int kept = 0;
    bool has_changed = false;
    FOR_EACH (test, draft->tests) {
        bool is_at_fault = is_blamed(drafter, draft, &test);
        has_changed |= is_at_fault;
        if (is_at_fault && !test.expected) continue;
        if (is_at_fault) test.expected = NULL;
        draft->tests.items[kept++] = test;
    }
    draft->tests.count = kept;
    return has_changed;
}

bool load_pruned(Drafter *drafter, Draft *draft) {
    while (draft->tests.count && !load_draft(drafter, draft))
        if (!prune(drafter, draft) || !draft->tests.count) exclude_for_failure(drafter, draft);
    return draft->tests.count;
}

bool add_candidate(Drafter *drafter, Draft *draft, const char *annotation, bool is_small) {
    if (strstr(annotation, "*/")) return false;
    FOR_EACH (test, draft->tests)
        if (strcmp(test.annotation, annotation) == 0) return false;
    PUSH(drafter->arena, draft->tests,
         ((DraftTest){.annotation = arena_text(drafter->arena, annotation), .is_small = is_small}));
    return true;
}
