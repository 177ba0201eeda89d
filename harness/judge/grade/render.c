/* This writes values for people, much as Java would print them. The result is always UTF-8 on one line,
 * without control characters, and a value that is long, deep or cyclic is cut with `...`. Since that may hide
 * where two values differ, there is also a sentence that points to the first difference. */
#include "harness/judge/grade/value.h"

#include "runtime/digits.h"

#include <math.h>
#include <utf8proc.h>

enum { DEEPEST_RENDERING = 12, CONTEXT_BEFORE = 20 };

typedef struct {
    Buffer text;
    const Node *path[DEEPEST_RENDERING];
    int depth;
} Renderer;

static bool is_full(const Renderer *renderer) { return renderer->text.size > LONGEST_RENDERING; }

static void add_code_point(Buffer *text, int point, char quote) {
    static const char specials[] = "\n\t\r\\", letters[] = "ntr\\";
    const char *special = point > 0 && point < 128 ? strchr(specials, point) : NULL;
    utf8proc_category_t category = point < 128 ? UTF8PROC_CATEGORY_LL : utf8proc_category(point);
    bool is_unseen = point < ' ' || point == 0x7F || category >= UTF8PROC_CATEGORY_ZS;
    utf8proc_uint8_t bytes[4];
    if (special || (quote && point == quote))
        buffer_format(text, "\\%c", special ? letters[special - specials] : quote);
    else if (is_unseen && point <= 0xFFFF)
        buffer_format(text, "\\u%04x", point);
    else
        buffer_add_bytes(text, bytes, (size_t)utf8proc_encode_char(point, bytes));
}

static void add_string(Renderer *renderer, Value string, uint32_t first, char quote) {
    uint32_t count = node_of(string)->count, index = first;
    if (first) buffer_add(&renderer->text, "...");
    if (quote) buffer_add_char(&renderer->text, quote);
    for (; index < count && !is_full(renderer); index++) {
        int point = (int)element_of(string, index).cell.integer,
            next = index + 1 < count ? (int)element_of(string, index + 1).cell.integer : 0;
        bool is_pair = (point & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00;
        add_code_point(&renderer->text, is_pair ? 0x10000 + ((point & 0x3FF) << 10) + (next & 0x3FF) : point,
                       quote);
        index += is_pair;
    }
    if (quote) buffer_add_char(&renderer->text, quote);
    if (index < count) buffer_add(&renderer->text, "...");
}

/* As Double.toString: plain from 0.001 up to ten million, and otherwise with an exponent. */
static void add_real(Buffer *text, double value, bool is_float) {
    if (signbit(value) && !isnan(value)) buffer_add_char(text, '-');
    if (!isfinite(value) || value == 0) {
        buffer_add(text, isnan(value) ? "NaN" : isinf(value) ? "Infinity" : "0.0");
        return;
    }
    Decimal decimal = decimal_shortest(fabs(value), is_float);
    const char *digits = arena_format(text->arena, "%ld", decimal.significand);
    int length = (int)strlen(digits), point = length + decimal.exponent;
    if (point < -2 || point > 7)
        buffer_format(text, "%c.%sE%d", digits[0], length > 1 ? digits + 1 : "0", point - 1);
    else if (point <= 0)
        buffer_format(text, "0.%.*s%s", -point, "00", digits);
    else if (point >= length)
        buffer_format(text, "%s%.*s.0", digits, point - length, "000000");
    else
        buffer_format(text, "%.*s.%s", point, digits, digits + point);
}

static void add_scalar(Buffer *text, Cell cell) {
    switch (cell.tag) {
    case CELL_NULL: buffer_add(text, "null"); break;
    case 'Z': buffer_add(text, cell.integer ? "true" : "false"); break;
    case 'F':
    case 'D': add_real(text, cell.tag == 'F' ? (float)cell.real : cell.real, cell.tag == 'F'); break;
    case 'C':
        buffer_add_char(text, '\'');
        add_code_point(text, (uint16_t)cell.integer, '\'');
        buffer_add_char(text, '\'');
        break;
    default: buffer_add_number(text, cell.integer);
    }
}

Bytes simple_name(Bytes name) {
    bool is_library = memchr(name.bytes, '.', name.size);
    size_t start = is_library ? name.size : 0;
    while (start && name.bytes[start - 1] != '.' && name.bytes[start - 1] != '$') start--;
    return start == name.size ? bytes_of("lambda") : (Bytes){name.bytes + start, name.size - start};
}

static size_t add_utf8(Buffer *text, Bytes bytes, char quote) {
    size_t offset = 0;
    while (offset < bytes.size && text->size <= LONGEST_RENDERING) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)bytes.bytes + offset,
                                                 (utf8proc_ssize_t)(bytes.size - offset), &point);
        add_code_point(text, size > 0 ? point : 0xFFFD, quote);
        offset += size > 0 ? (size_t)size : 1;
    }
    return offset;
}

static void add_value(Renderer *renderer, Value value);

static void add_elements(Renderer *renderer, Value value, const char *brackets) {
    const Node *node = node_of(value);
    buffer_add_char(&renderer->text, brackets[0]);
    for (uint32_t index = 0; index < node->count; index++) {
        if (index)
            buffer_add(&renderer->text,
                       (node->kind == NODE_MAP || node->kind == NODE_HOLDER) && index % 2 ? "=" : ", ");
        if (is_full(renderer)) {
            buffer_add(&renderer->text, "...");
            break;
        }
        if (node->field_names && add_utf8(&renderer->text, node->field_names[index], 0))
            buffer_add_char(&renderer->text, '=');
        add_value(renderer, element_of(value, index));
    }
    buffer_add_char(&renderer->text, brackets[1]);
}

static bool is_string(Value value) { return node_of(value) && node_of(value)->kind == NODE_STRING; }

static void add_node(Renderer *renderer, Value value) {
    const Node *node = node_of(value);
    bool has_text = node->kind == NODE_ENUM || node->kind == NODE_TEXT || node->kind == NODE_OBJECT;
    Value text = has_text ? element_of(value, node->kind == NODE_OBJECT ? node->count : 0) : value;
    if (is_string(text)) {
        add_string(renderer, text, 0, has_text ? 0 : '"');
        return;
    }
    if (node->kind >= NODE_ENUM) add_utf8(&renderer->text, simple_name(node->name), 0);
    if (node->kind != NODE_OPAQUE)
        add_elements(renderer, value,
                     node->kind == NODE_SET || node->kind == NODE_MAP || node->kind == NODE_OBJECT ? "{}"
                                                                                                   : "[]");
}

static void add_value(Renderer *renderer, Value value) {
    const Node *node = node_of(value);
    bool is_cut = renderer->depth == DEEPEST_RENDERING;
    for (int index = 0; index < renderer->depth; index++) is_cut |= renderer->path[index] == node;
    if (!node)
        add_scalar(&renderer->text, value.cell);
    else if (is_cut)
        buffer_add(&renderer->text, "...");
    else {
        renderer->path[renderer->depth++] = node;
        add_node(renderer, value);
        renderer->depth--;
    }
}

const char *render_value(Arena *arena, Value value) {
    Renderer renderer = {.text = {.arena = arena}};
    add_value(&renderer, value);
    return buffer_text(&renderer.text);
}

const char *render_roots(Arena *arena, const Graph *graph) {
    Buffer text = {.arena = arena};
    for (uint32_t index = 0; index < graph->root_count; index++) {
        if (index) buffer_add(&text, ", ");
        buffer_add(&text, render_value(arena, root_of(graph, index)));
    }
    return buffer_text(&text);
}

const char *render_text(Arena *arena, Bytes bytes) {
    Buffer text = {.arena = arena};
    buffer_add_char(&text, '"');
    buffer_add(&text, add_utf8(&text, bytes, '"') < bytes.size ? "\"..." : "\"");
    return buffer_text(&text);
}

const char *render_line(Arena *arena, Bytes line) {
    static const char blanks[] = " \t\r\n", *const signs[] = {"·", "→", "␍", "⏎"};
    Buffer text = {.arena = arena};
    while (line.size && text.size <= LONGEST_RENDERING) {
        size_t size = 0;
        while (size < line.size && !(line.bytes[size] && strchr(blanks, line.bytes[size]))) size++;
        if (size)
            size = add_utf8(&text, (Bytes){line.bytes, size}, 0);
        else
            buffer_add(&text, signs[strchr(blanks, line.bytes[size++]) - blanks]);
        line = (Bytes){line.bytes + size, line.size - size};
    }
    if (line.size) buffer_add(&text, "...");
    return buffer_text(&text);
}

static const char *string_from(Arena *arena, Value string, uint32_t first) {
    Renderer renderer = {.text = {.arena = arena}};
    add_string(&renderer, string, first > CONTEXT_BEFORE ? first - CONTEXT_BEFORE : 0, '"');
    return buffer_text(&renderer.text);
}

static bool is_sequence(const Node *node) { return node && node->kind <= NODE_LIST; }

const char *render_difference(Comparer *comparer, Value expected, Value found) {
    Arena *arena = comparer->arena;
    Buffer path = {.arena = arena};
    for (int depth = 0;
         depth < DEEPEST_RENDERING && is_sequence(node_of(expected)) && is_sequence(node_of(found));
         depth++) {
        uint32_t wanted = node_of(expected)->count, given = node_of(found)->count, index = 0;
        while (index < wanted && index < given &&
               compare_values(comparer, element_of(expected, index), element_of(found, index)) ==
                   LIKENESS_SAME)
            index++;
        const char *where = path.size ? arena_format(arena, "At %s, the", buffer_text(&path)) : "The";
        if (is_string(expected) && is_string(found))
            return arena_format(arena, "%s strings first differ at index %u: expected %s, but found %s.",
                                where, index, string_from(arena, expected, index),
                                string_from(arena, found, index));
        if (index == wanted || index == given)
            return wanted == given
                       ? NULL
                       : arena_format(arena, "%s length should be %u, but is %u.", where, wanted, given);
        buffer_format(&path, "[%u]", index);
        expected = element_of(expected, index);
        found = element_of(found, index);
    }
    if (node_of(expected) && node_of(expected)->kind == NODE_OBJECT)
        buffer_add(&path, narrow_to_difference(comparer, &expected, &found));
    return path.size
               ? arena_format(arena, "The first difference is at %s: expected %s, but found %s.",
                              buffer_text(&path), render_value(arena, expected), render_value(arena, found))
               : NULL;
}
