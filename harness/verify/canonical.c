/* Texts for a record. Each is short enough to read, and where that hides a part it ends in a fingerprint of
 * the whole. Fingerprints are stored, so changing how they are made needs a new RECORD_VERSION. */
#include "harness/verify/verifier.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

/* FNV-1a. */
#define EMPTY_HASH 0xCBF29CE484222325ULL

static uint64_t hash_more(uint64_t hash, const void *bytes, size_t size) {
    for (size_t index = 0; index < size; index++)
        hash = (hash ^ ((const unsigned char *)bytes)[index]) * 0x100000001B3ULL;
    return hash;
}

static uint64_t hash_number(uint64_t hash, uint64_t number) {
    hash = hash_more(hash, &number, sizeof number);
    return hash ^ hash >> 32;
}

static const char *fingerprint_text(Arena *arena, uint64_t hash) {
    return arena_format(arena, "#%012llx", (unsigned long long)(hash_number(hash, 0) >> 16));
}

const char *fingerprint_of(Arena *arena, Bytes bytes) {
    return fingerprint_text(arena, hash_more(EMPTY_HASH, bytes.bytes, bytes.size));
}

const char *canonical_text(Arena *arena, Bytes text) {
    const char *shown = render_text(arena, text);
    return shown[strlen(shown) - 1] == '"' ? shown
                                           : arena_format(arena, "%s %s", shown, fingerprint_of(arena, text));
}

/* ---- Values */

static bool is_unordered(const Node *node) {
    return node->kind == NODE_SET || node->kind == NODE_BAG || node->kind == NODE_MAP;
}

static uint32_t cell_count(const Node *node) {
    return node->cells ? node->count + (node->kind == NODE_OBJECT) : 0;
}

/* An element, a field, or a map's key and value. */
typedef struct {
    const char *text;
    Cell cells[2];
    Bytes name;
} Part;

static int by_text(const void *first, const void *second) {
    return strverscmp(((const Part *)first)->text, ((const Part *)second)->text);
}

static void sort_parts(Arena *arena, const Graph *graph, Node *node) {
    uint32_t width = node->kind == NODE_MAP ? 2 : 1, count = node->count / width;
    Part *parts = NEW_ARRAY(arena, Part, count);
    for (uint32_t index = 0; index < count; index++) {
        Part *part = &parts[index];
        memcpy(part->cells, &node->cells[index * width], width * sizeof(Cell));
        if (node->field_names) part->name = node->field_names[index];
        part->text = node->field_names ? arena_copy(arena, part->name.bytes, part->name.size)
                                       : render_value(arena, (Value){graph, part->cells[0]});
    }
    qsort(parts, count, sizeof *parts, by_text);
    for (uint32_t index = 0; index < count; index++) {
        memcpy(&node->cells[index * width], parts[index].cells, width * sizeof(Cell));
        if (node->field_names) node->field_names[index] = parts[index].name;
    }
}

/* A node that is still being hashed has the hash 1, which is how a cycle ends. */
static uint64_t hash_cell(const uint64_t *hashes, Cell cell) {
    if (cell.tag == CELL_NODE) return hashes[cell.node];
    bool is_nan = (cell.tag == 'D' || cell.tag == 'F') && isnan(cell.real);
    return hash_number(hash_number(EMPTY_HASH, (uint64_t)cell.tag), is_nan ? 1 : (uint64_t)cell.integer);
}

/* Grading ignores a collection's class, and the order of a set or map. */
static uint64_t hash_node(const uint64_t *hashes, Value value) {
    const Node *node = node_of(value);
    uint64_t hash = hash_number(EMPTY_HASH, node->kind), unordered = 0;
    uint32_t count = node->cells ? cell_count(node) : node->count, width = node->kind == NODE_MAP ? 2 : 1;
    for (uint32_t index = 0; index < count; index += width) {
        uint64_t part = hash_cell(hashes, element_of(value, index).cell);
        if (width == 2) part = hash_number(part, hash_cell(hashes, node->cells[index + 1]));
        if (node->field_names && index < node->count)
            part = hash_more(part, node->field_names[index].bytes, node->field_names[index].size);
        if (is_unordered(node))
            unordered += hash_number(part, 0);
        else
            hash = hash_number(hash, part);
    }
    return hash_number(hash, unordered);
}

typedef struct {
    Cell cell;
    uint32_t next;
} Visit;

/* A linked list may be far deeper than a thread's stack, so the walk keeps its own. */
static uint64_t hash_graph(Arena *arena, const Graph *graph) {
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, graph->node_count), hash = EMPTY_HASH;
    LIST(Visit) stack = {0};
    for (uint32_t root = 0; root < graph->root_count; root++) {
        Cell cell = graph->roots[root];
        if (cell.tag == CELL_NODE && !hashes[cell.node]) PUSH(arena, stack, ((Visit){cell, 0}));
        while (stack.count) {
            Visit *visit = &LAST(stack);
            const Node *node = &graph->nodes[visit->cell.node];
            hashes[visit->cell.node] = 1;
            if (visit->next == cell_count(node)) {
                hashes[visit->cell.node] = hash_node(hashes, (Value){graph, visit->cell}) | 2;
                stack.count--;
                continue;
            }
            Cell inner = node->cells[visit->next++];
            if (inner.tag == CELL_NODE && !hashes[inner.node]) PUSH(arena, stack, ((Visit){inner, 0}));
        }
        hash = hash_number(hash, hash_cell(hashes, cell));
    }
    return hash;
}

/* Inner nodes come later, and must be in order before they are rendered as keys. An object's `toString` may
 * leave out any of its fields, and a line is read without its trailing blanks. */
const char *canonical_values(Arena *arena, Bytes bytes) {
    const Graph *graph = graph_read(arena, bytes);
    bool hides_part = false;
    if (!graph) return "";
    for (uint32_t index = graph->node_count; index--;) {
        Node *node = &graph->nodes[index];
        if ((is_unordered(node) || node->kind == NODE_OBJECT) && node->count > 1)
            sort_parts(arena, graph, node);
        hides_part |= node->kind == NODE_OBJECT && node->cells[node->count].tag != CELL_NULL;
    }
    const char *text = render_roots(arena, graph);
    return hides_part || strstr(text, "...") || (*text && text[strlen(text) - 1] == ' ')
               ? arena_format(arena, "%s %s", text, fingerprint_text(arena, hash_graph(arena, graph)))
               : text;
}

/* ---- Code */

static bool is_word_part(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' || character & 0x80;
}

static const char *after_gap(const char *at) {
    for (const char *end;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (at[0] == '/' && at[1] == '/')
            at = strchrnul(at, '\n');
        else if (at[0] == '/' && at[1] == '*' && (end = strstr(at + 2, "*/")))
            at = end + 2;
        else
            return at;
    }
}

/* A text block's lines may be indented anew, and a record has one line for each fact. */
static const char *copy_literal(Buffer *text, const char *at) {
    size_t width = strncmp(at, "\"\"\"", 3) == 0 ? 3 : 1;
    const char *opening = at;
    buffer_add_bytes(text, at, width);
    for (at += width; *at && strncmp(at, opening, width) != 0;) {
        size_t blanks = *at == '\r' || *at == '\n' ? strspn(at, " \t\r\n") : 0,
               size = *at == '\\' && at[1] > ' ' ? 2 : 1;
        buffer_add_bytes(text, blanks ? " " : at, blanks ? 1 : size);
        at += blanks ? blanks : size;
    }
    buffer_add_bytes(text, opening, width);
    return *at ? at + width : at;
}

const char *canonical_code(Arena *arena, Bytes code) {
    Buffer text = {.arena = arena};
    for (const char *at = arena_copy(arena, code.bytes, code.size), *next; *(next = after_gap(at));) {
        char last = text.size ? text.bytes[text.size - 1] : '\0';
        if (last == ',' || (next > at && is_word_part(last) && is_word_part(*next)))
            buffer_add_char(&text, ' ');
        if (*next == '"' || *next == '\'')
            at = copy_literal(&text, next);
        else
            buffer_add_char(&text, *(at = next + 1, next));
    }
    const char *whole = buffer_text(&text);
    return text.size <= LONGEST_RENDERING
               ? as_utf8(arena, whole)
               : arena_format(arena, "%s... %s", as_utf8(arena, arena_copy(arena, whole, LONGEST_RENDERING)),
                              fingerprint_of(arena, bytes_of(whole)));
}
