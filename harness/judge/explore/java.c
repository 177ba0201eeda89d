/* This writes inputs and results as Java expressions that give the same values back, so that a row can be
 * pasted into a test. The text is on one line and is safe inside a comment, since characters that could end
 * either are escaped. A result that is too large, or has no such expression, gives NULL. */
#include "harness/judge/explore/input_java.h"

#include "grammar/support/text.h"
#include "harness/judge/explore/java.h"
#include "harness/judge/explore/structure.h"

#include <math.h>

enum { LONGEST_JAVA_VALUE = 2000, DEEPEST_JAVA_VALUE = 8 };

/* Octal escapes serve for controls, since Java reads a Unicode escape of a line end as the line's end. */
static void add_unit(Buffer *text, unsigned unit, char quote) {
    static const char specials[] = "\n\t\r\\", letters[] = "ntr\\";
    const char *special = unit && unit < 0x80 ? strchr(specials, (int)unit) : NULL;
    bool ends_comment = unit == '/' && text->bytes[text->size - 1] == '*';
    if (special || unit == (unsigned)quote)
        buffer_format(text, "\\%c", special ? letters[special - specials] : quote);
    else if (unit < ' ' || ends_comment)
        buffer_format(text, "\\%03o", unit);
    else if (unit > '~')
        buffer_format(text, "\\u%04x", unit);
    else
        buffer_add_char(text, (char)unit);
}

static void add_real(Buffer *text, Cell cell) {
    const char *wrapper = cell.tag == 'F' ? "Float" : "Double";
    if (isnan(cell.real))
        buffer_format(text, "%s.NaN", wrapper);
    else if (isinf(cell.real))
        buffer_format(text, "%s.%s_INFINITY", wrapper, cell.real > 0 ? "POSITIVE" : "NEGATIVE");
    else
        buffer_format(text, "%s%s", render_value(text->arena, (Value){NULL, cell}),
                      cell.tag == 'F' ? "f" : "");
}

static void add_scalar(Buffer *text, Cell cell) {
    switch (cell.tag) {
    case 'F':
    case 'D': add_real(text, cell); return;
    case 'C':
        buffer_add_char(text, '\'');
        add_unit(text, (uint16_t)cell.integer, '\'');
        buffer_add_char(text, '\'');
        return;
    default:
        buffer_format(text, "%s%s%s",
                      cell.tag == 'B'   ? "(byte) "
                      : cell.tag == 'S' ? "(short) "
                                        : "",
                      render_value(text->arena, (Value){NULL, cell}), cell.tag == 'J' ? "L" : "");
    }
}

/* ---- Inputs */

void add_datum(InputWriter *writer, Buffer *text, const Datum *datum) {
    const Shape *shape = datum->shape;
    if (shape->role) {
        buffer_add(text, structure_java(writer, datum));
        return;
    }
    if (shape->kind == SHAPE_NUMBER) add_scalar(text, (Cell){.tag = shape->letter, .integer = datum->whole});
    bool is_string = shape->kind == SHAPE_STRING;
    buffer_add(text, !is_string ? shape->open : datum->whole ? "new String(\"" : "\"");
    for (int index = 0; index < datum->count; index++) {
        if (index && !is_string) buffer_add(text, shape->separator);
        if (is_string)
            add_unit(text, (unsigned)datum->parts[index].whole, '"');
        else
            add_datum(writer, text, &datum->parts[index]);
    }
    buffer_add(text, !is_string ? shape->close : datum->whole ? "\")" : "\"");
}

static InputWriter writer_for(Arena *arena, const Datum *input) {
    InputWriter writer = {arena, .set_up = {.arena = arena}};
    for (int index = 0; index < input->count; index++)
        writer.names_all |= input->parts[index].shape->role == ROLE_INDEX || knot_of(&input->parts[index]);
    return writer;
}

/* An empty structure needs its type only within an array or a list. */
TextList arguments_java(Arena *arena, const Datum *input, const char **set_up) {
    InputWriter writer = writer_for(arena, input);
    TextList arguments = {0};
    for (const Datum *argument = input->parts; argument < input->parts + input->count; argument++) {
        Buffer text = {.arena = arena};
        add_datum(&writer, &text, argument);
        bool is_null = is_structure(argument) && !*argument->shape->separator && !writer.names.count &&
                       !knot_of(argument);
        PUSH(arena, arguments, is_null ? "null" : buffer_text(&text));
    }
    *set_up = writer.set_up.size ? buffer_text(&writer.set_up) + strlen(" ") : NULL;
    return arguments;
}

const char *datum_java(Arena *arena, const Datum *input) {
    Buffer text = {.arena = arena};
    const char *set_up = NULL;
    buffer_add(&text, input->shape->open);
    TextList parts = arguments_java(arena, input, &set_up);
    for (int index = 0; index < parts.count; index++)
        buffer_format(&text, "%s%s", index ? input->shape->separator : "", parts.items[index]);
    if (set_up) buffer_format(&text, " where { %s }", set_up);
    return buffer_text(&text);
}

/* ---- Results */

/* What is not ASCII stays as it is, which is how Java reads a source. */
const char *text_java(Arena *arena, const char *text) {
    Buffer literal = {.arena = arena};
    buffer_add_char(&literal, '"');
    for (; *text; text++) {
        if (*text & 0x80)
            buffer_add_char(&literal, *text);
        else
            add_unit(&literal, (unsigned char)*text, '"');
    }
    buffer_add_char(&literal, '"');
    return literal.size <= LONGEST_JAVA_VALUE ? buffer_text(&literal) : NULL;
}

const char *class_java(Arena *arena, Bytes name) {
    Bytes simple = simple_name(name);
    char *full = arena_copy(arena, name.bytes, name.size);
    const char *package = arena_format(arena, "%.*s", (int)(name.size - simple.size), full);
    if (!starts_with(full, "java.") || strcmp(package, "java.lang.") == 0 ||
        strcmp(package, "java.util.") == 0)
        return arena_copy(arena, simple.bytes, simple.size);
    for (char *nested = full; (nested = strchr(nested, '$'));) *nested = '.';
    return full;
}

static const char *element_type(Arena *arena, const Node *array) {
    static const char letters[] = "ZBCSIJFD", *const names[] = {"boolean", "byte", "char",  "short",
                                                                "int",     "long", "float", "double"};
    if (array->kind == NODE_PRIMITIVE_ARRAY) return names[strchr(letters, array->name.bytes[0]) - letters];
    return class_java(arena, array->name);
}

static bool add_value(Buffer *text, Value value, int depth);

static bool add_elements(Buffer *text, Value value, const char *open, const char *close, int depth) {
    bool is_map = node_of(value)->kind == NODE_MAP, is_written = true;
    buffer_add(text, open);
    for (uint32_t index = 0; index < node_of(value)->count && is_written; index++) {
        Value element = element_of(value, index);
        if (index) buffer_add(text, ", ");
        if (is_map && index % 2 == 0) buffer_add(text, "Map.entry(");
        is_written = !(is_map && element.cell.tag == CELL_NULL) && add_value(text, element, depth + 1);
        if (is_map && index % 2) buffer_add_char(text, ')');
    }
    buffer_add(text, close);
    return is_written;
}

/* `Arrays.asList` would take a lone null or array for its whole list. */
static bool is_mistaken_for_list(Value collection) {
    if (node_of(collection)->count != 1) return false;
    Value only = element_of(collection, 0);
    return only.cell.tag == CELL_NULL || (node_of(only) && node_of(only)->kind == NODE_ARRAY);
}

static bool add_collection(Buffer *text, Value value, int depth) {
    static const char *const made[] = {"ArrayList",     "LinkedList",    "ArrayDeque", "Vector",
                                       "HashSet",       "LinkedHashSet", "TreeSet",    "HashMap",
                                       "LinkedHashMap", "TreeMap"};
    const Node *node = node_of(value);
    const char *name = node->kind == NODE_MAP ? "HashMap" : node->kind == NODE_SET ? "HashSet" : "ArrayList";
    for (int index = 0; index < COUNT_OF(made); index++)
        if (bytes_equal(simple_name(node->name), bytes_of(made[index]))) name = made[index];
    if (is_mistaken_for_list(value) || bytes_equal(simple_name(node->name), bytes_of("Stack"))) return false;
    return add_elements(text, value,
                        arena_format(text->arena, "new %s<>(%s(", name,
                                     node->kind == NODE_MAP ? "Map.ofEntries" : "Arrays.asList"),
                        "))", depth);
}

static bool add_value(Buffer *text, Value value, int depth) {
    const Node *node = node_of(value);
    if (text->size > LONGEST_JAVA_VALUE || depth > DEEPEST_JAVA_VALUE) return false;
    if (!node) {
        add_scalar(text, value.cell);
        return true;
    }
    switch (node->kind) {
    case NODE_STRING:
        buffer_add_char(text, '"');
        for (uint32_t index = 0; index < node->count; index++)
            add_unit(text, (unsigned)element_of(value, index).cell.integer, '"');
        buffer_add_char(text, '"');
        return text->size <= LONGEST_JAVA_VALUE;
    case NODE_PRIMITIVE_ARRAY:
    case NODE_ARRAY:
        return add_elements(text, value,
                            arena_format(text->arena, "new %s[] {", element_type(text->arena, node)), "}",
                            depth);
    case NODE_LIST:
    case NODE_SET:
    case NODE_MAP: return add_collection(text, value, depth);
    case NODE_ENUM:
        buffer_format(text, "%s.%s", element_type(text->arena, node), render_value(text->arena, value));
        return true;
    default: return false;
    }
}

const char *value_java(Arena *arena, Value value) {
    Buffer text = {.arena = arena};
    return add_value(&text, value, 0) ? buffer_text(&text) : NULL;
}
