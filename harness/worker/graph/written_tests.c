/* A student may lay their own `@Test` and `@Expect` lines over a program graph. They come in a file of their
 * own or in the method's comment, and are read by the same parser as a reference's annotations. Only the text
 * between their brackets is sent to the judge, which has them run. */
#include "harness/worker/graph/written_tests.h"

#include "grammar/specification.h"

static const char *const KNOWN[] = {"Test", "Expect", NULL};
static const char COMMENT_START[] = "//";

/* The whole text is read as one comment before a method, so its annotations mean what a reference's do. */
static Specification read_list(Subject *subject, const Source *list) {
    Buffer text = {.arena = subject->arena};
    buffer_add(&text, COMMENT_START);
    buffer_add_bytes(&text, list->text, (size_t)list->size);
    Span all = {0, (int)text.size};
    Member member = {.kind = MEMBER_METHOD, .name_span = {all.end, all.end}}, *members[] = {&member};
    FileNode file = {.source = source_new(subject->arena, list->name, buffer_text(&text), all.end),
                     .members = {members, 1, 1},
                     .comments = {&all, 1, 1}};
    SpecificationList found = specification_read(program_parse_context(subject->program), &file, KNOWN);
    return found.count ? found.items[0] : (Specification){0};
}

static Specification read_comment(Subject *subject, const Method *method) {
    FOR_EACH (found,
              specification_read(program_parse_context(subject->program), method->owner->file->node, KNOWN))
        if (found.member == method->member) return found;
    return (Specification){0};
}

static Span moved(Span span, int distance) { return (Span){span.start + distance, span.end + distance}; }

/* Its lines are joined, except where a text block needs them apart. */
static const char *in_brackets(Arena *arena, const char *text, Span span) {
    const char *open = memchr(text + span.start, '(', (size_t)(span.end - span.start));
    if (!open) return "";
    const char *inside = arena_copy(arena, open + 1, (size_t)(text + span.end - open - 2));
    bool keeps_lines = strstr(inside, "\"\"\"") != NULL;
    Buffer joined = {.arena = arena};
    for (const char *at = inside; *at; at++) {
        if (*at == '\r') continue;
        bool joins = *at == '\n' && !keeps_lines;
        buffer_add_bytes(&joined, joins ? " " : at, 1);
        if (joins) at += strspn(at + 1, " \t");
    }
    return buffer_text(&joined);
}

/* Returns what is wrong with it, or NULL. A comment may also hold checks, which do not change a test's path.
 */
static const char *add_annotation(Arena *arena, const char *text, const Annotation *annotation, int shift,
                                  Flow *flow) {
    const char *inside = in_brackets(arena, text, annotation->span);
    const Name *name = annotation->name;
    if (name_is(name, "Test")) {
        PUSH(arena, flow->tests, ((WrittenTest){moved(annotation->span, shift), inside, NULL}));
    } else if (name_is(name, "Expect")) {
        if (!flow->tests.count || LAST(flow->tests).expected)
            return "each `@Expect` must follow a `@Test` of its own";
        LAST(flow->tests).expected = inside;
    } else if (shift || name_is(name, "Input") || name_is(name, "File")) {
        return arena_format(arena, "only `@Test` and `@Expect` can be laid over a graph, not `@%s`",
                            name->text);
    }
    return NULL;
}

void read_written_tests(Subject *subject, const Method *method, Bytes text, Flow *flow) {
    const Source *list = source_new(subject->arena, "", text.bytes, (int)text.size);
    bool is_own = strcmp(list->text, method->owner->file->source->text) == 0;
    int shift = is_own ? 0 : -(int)strlen(COMMENT_START), file = subject->sources.count;
    Specification found = is_own ? read_comment(subject, method) : read_list(subject, list);
    FOR_EACH (fault, subject->program->diagnostics.all)
        subject_fail(subject, STATUS_FAILED, (Origin){file, moved(fault->span, shift)}, fault->message);
    FOR_EACH (annotation, found.annotations) {
        const char *fault = add_annotation(subject->arena, found.text, annotation, shift, flow);
        if (fault)
            subject_fail(subject, STATUS_FAILED, (Origin){file, moved(annotation->span, shift)}, fault);
    }
}
