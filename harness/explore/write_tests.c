/* Rows as tests: assay's own annotations, or JUnit 5. A finding is never written down as what should happen.
 */
#include "harness/explore/writers.h"

#include <ctype.h>

static bool has_not_ended(const Behaviour *behaviour) {
    return behaviour->is_finding && !behaviour->exception;
}

void write_annotations(Page *page, const Exploration *exploration) {
    FOR_EACH (row, exploration->rows) {
        const Behaviour *behaviour = &row.secret;
        if (behaviour->is_finding) {
            page_line(page, STYLE_PLAIN, "// A finding, and so no test: (%s) %s", row.arguments,
                      behaviour->exception ? "throws by accident" : "does not return");
            continue;
        }
        page_format(page, STYLE_PLAIN, "// %s", row.annotation);
        if (exploration->method.name && behaviour->java)
            page_format(page, STYLE_PLAIN, " @Expect(%s)", behaviour->java);
        page_end_line(page);
    }
}

/* ---- JUnit */

static size_t literal_length(const char *code) {
    const char *end = code + 1;
    while (*end && *end != *code) end += *end == '\\' && end[1] ? 2 : 1;
    return (size_t)(end - code) + (*end != 0);
}

/* Inside the reference a nested class goes by its simple name. */
static const char *qualified(Arena *arena, const Domain *domain, const char *code) {
    Buffer text = {.arena = arena};
    for (size_t length; *code; code += length) {
        for (length = 0; isalnum((unsigned char)code[length]) || code[length] == '_';) length++;
        FOR_EACH (name, domain->nested_classes) {
            const char *dot = strrchr(name, '.');
            if (dot && strlen(dot + 1) == length && strncmp(dot + 1, code, length) == 0 &&
                !(text.size && code[-1] == '.'))
                buffer_add_bytes(&text, name, (size_t)(dot + 1 - name));
        }
        if (!length) length = *code == '"' || *code == '\'' ? literal_length(code) : 1;
        buffer_add_bytes(&text, code, length);
    }
    return buffer_text(&text);
}

static bool is_real_literal(const char *java) {
    return (isdigit((unsigned char)java[*java == '-']) && strchr(java, '.'));
}

static const char *statement_for(Arena *arena, const char *call, const Behaviour *behaviour) {
    const char *java = behaviour->java;
    if (has_not_ended(behaviour))
        return arena_format(
            arena, "assertTimeoutPreemptively(java.time.Duration.ofSeconds(5), () -> { %s; });", call);
    if (behaviour->is_finding || !java) return arena_format(arena, "%s;", call);
    if (behaviour->exception) return arena_format(arena, "assertThrows(%s, () -> %s);", java, call);
    if (strcmp(java, "null") == 0) return arena_format(arena, "assertNull(%s);", call);
    if (is_real_literal(java))
        return arena_format(arena, "assertEquals(%s, %s, %s);", java, call,
                            arena_format(arena, "%s * Math.max(1, Math.abs(%s))",
                                         strchr(java, 'f') ? "1e-5f" : "1e-9", java));
    /* This compares boxes, lists and arrays of any depth alike. */
    bool is_array = strncmp(java, "new ", strlen("new ")) == 0 && java[strcspn(java, "[<")] == '[';
    return arena_format(arena,
                        is_array ? "assertArrayEquals(new Object[] {%s}, new Object[] {%s});"
                                 : "assertEquals((Object) %s, %s);",
                        *java == '-' && !is_array ? arena_format(arena, "(%s)", java) : java, call);
}

static void write_statement(Page *page, const Exploration *exploration, const char *statement) {
    page_line(page, STYLE_PLAIN, "        %s", qualified(page->text.arena, &exploration->domain, statement));
}

static void write_calls(Page *page, const Exploration *exploration, const Row *row) {
    Arena *arena = page->text.arena;
    const char *start = strchr(row->annotation, '{') + strlen("{ "),
               *end = start + strlen(start) - strlen(" }");
    if (row->secret.calls.count) end = row->annotation + row->secret.calls.items[0].span.start - strlen(" ");
    write_statement(page, exploration, arena_copy(arena, start, (size_t)(end - start)));
    FOR_EACH (each, row->secret.calls) {
        const char *call =
            arena_copy(arena, row->annotation + each.span.start, (size_t)(each.span.end - each.span.start));
        write_statement(page, exploration, statement_for(arena, call, each.behaviour));
    }
}

const char *write_java_tests(Page *page, const Exploration *exploration) {
    const Domain *domain = &exploration->domain;
    const char *method = exploration->method.name;
    if (!domain->receiver) return "JUnit tests need a class to call, and these methods are in none";
    if (*domain->package) page_format(page, STYLE_PLAIN, "package %s;", domain->package);
    buffer_format(&page->text,
                  "%simport static org.junit.jupiter.api.Assertions.*;\n\nimport java.util.*;\n"
                  "import org.junit.jupiter.api.Test;\n\n",
                  *domain->package ? "\n\n" : "");
    page_line(page, STYLE_PLAIN, "class %sTest {", exploration->class_name);
    for (int index = 0; index < exploration->rows.count; index++) {
        const Row *row = &exploration->rows.items[index];
        buffer_add(&page->text, index ? "\n    @Test\n" : "    @Test\n");
        page_line(page, STYLE_PLAIN, "    void %s%s%d() throws Exception {", method ? method : "calls",
                  row->secret.is_finding ? "Finding" : "Case", index + 1);
        if (method)
            write_statement(page, exploration,
                            statement_for(page->text.arena,
                                          arena_format(page->text.arena, "%s.%s(%s)", domain->receiver,
                                                       method, row->arguments),
                                          &row->secret));
        else
            write_calls(page, exploration, row);
        buffer_add(&page->text, "    }\n");
    }
    buffer_add(&page->text, "}\n");
    return NULL;
}
