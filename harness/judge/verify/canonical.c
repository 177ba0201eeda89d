/* A record must change only when a value's meaning does, so this writes values in a canonical form, with
 * sets, maps and fields sorted. Each text is short enough to read, and where that hides a part it ends in a
 * fingerprint of the whole. Fingerprints are stored, so changing how they are made needs a new
 * RECORD_VERSION. */
#include "harness/judge/verify/verifier.h"

#include "harness/judge/grade/hash.h"

#include <math.h>
#include <stdlib.h>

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

const char *fingerprint_of_all(Arena *arena, TextList texts) {
    uint64_t sum = 0;
    FOR_EACH (text, texts) sum += hash_number(hash_more(EMPTY_HASH, text, strlen(text)), 0);
    return fingerprint_text(arena, sum);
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
    char tag = cell.tag == 'B' || cell.tag == 'S' || cell.tag == 'J' ? 'I' : cell.tag;
    return hash_number(hash_number(EMPTY_HASH, (uint64_t)tag), is_nan ? 1 : (uint64_t)cell.integer);
}

/* Grading ignores a collection's class, the width of a whole number, and the order of a set or map. */
static uint64_t hash_node(const uint64_t *hashes, Value value) {
    const Node *node = node_of(value);
    uint64_t hash = hash_number(EMPTY_HASH, node->kind), unordered = 0;
    Bytes name = node->kind >= NODE_ENUM && node->kind != NODE_OPAQUE ? simple_name(node->name) : (Bytes){0};
    hash = hash_more(hash, name.bytes, name.size);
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
} NodeVisit;

/* A linked list may be far deeper than a thread's stack, so the walk keeps its own. */
static uint64_t hash_graph(Arena *arena, const Graph *graph) {
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, graph->node_count), hash = EMPTY_HASH;
    LIST(NodeVisit) stack = {0};
    for (uint32_t root = 0; root < graph->root_count; root++) {
        Cell cell = graph->roots[root];
        if (cell.tag == CELL_NODE && !hashes[cell.node]) PUSH(arena, stack, ((NodeVisit){cell, 0}));
        while (stack.count) {
            NodeVisit *visit = &LAST(stack);
            const Node *node = &graph->nodes[visit->cell.node];
            hashes[visit->cell.node] = 1;
            if (visit->next == cell_count(node)) {
                hashes[visit->cell.node] = hash_node(hashes, (Value){graph, visit->cell}) | 2;
                stack.count--;
                continue;
            }
            Cell inner = node->cells[visit->next++];
            if (inner.tag == CELL_NODE && !hashes[inner.node]) PUSH(arena, stack, ((NodeVisit){inner, 0}));
        }
        hash = hash_number(hash, hash_cell(hashes, cell));
    }
    return hash;
}

/* A list reads like an array and an enum's constant like any other's, but they do not pass for each other. */
static void note_kind(Arena *arena, const Node *node, TextList *kinds) {
    static const char *const names[NODE_KIND_COUNT] = {
        [NODE_LIST] = "list", [NODE_BAG] = "unordered", [NODE_MAP] = "map"};
    Bytes kind = node->kind == NODE_ENUM || node->kind == NODE_TEXT
                     ? simple_name(node->name)
                     : bytes_of(names[node->kind] ? names[node->kind] : "");
    FOR_EACH (known, *kinds)
        if (bytes_equal(kind, bytes_of(known))) return;
    if (kind.size) PUSH(arena, *kinds, arena_copy(arena, kind.bytes, kind.size));
}

static void drop_private_fields(Node *object) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < object->count; index++) {
        object->field_names[kept] = object->field_names[index];
        object->cells[kept] = object->cells[index];
        kept += !object->is_private[index];
    }
    object->cells[kept] = object->cells[object->count];
    object->count = kept;
}

/* The nodes that fields and elements lead to, as opposed to those that only an observer gave. */
static const bool *find_held(Arena *arena, const Graph *graph) {
    bool *is_held = NEW_ARRAY(arena, bool, graph->node_count);
    LIST(Cell) waiting = {0};
    for (uint32_t index = 0; index < graph->root_count; index++) PUSH(arena, waiting, graph->roots[index]);
    while (waiting.count) {
        Cell cell = waiting.items[--waiting.count];
        if (cell.tag != CELL_NODE || is_held[cell.node]) continue;
        is_held[cell.node] = true;
        const Node *node = &graph->nodes[cell.node];
        for (uint32_t index = 0; index < cell_count(node); index++) PUSH(arena, waiting, node->cells[index]);
    }
    return is_held;
}

/* Inner nodes come later, and must be in order before they are rendered as keys. An object's `toString` may
 * leave out any of its fields. */
static const char *canonical_graph(Arena *arena, const Graph *graph) {
    bool hides_part = false;
    TextList kinds = {0};
    if (!graph) return "";
    const bool *is_held = find_held(arena, graph);
    for (uint32_t index = graph->node_count; index--;) {
        Node *node = &graph->nodes[index];
        if (!is_held[index]) continue;
        if ((is_unordered(node) || node->kind == NODE_OBJECT) && node->count > 1)
            sort_parts(arena, graph, node);
        hides_part |= node->kind == NODE_OBJECT && node->cells[node->count].tag != CELL_NULL;
        note_kind(arena, node, &kinds);
    }
    Buffer text = {.arena = arena};
    buffer_add(&text, render_roots(arena, graph));
    if (hides_part || strstr(buffer_text(&text), "..."))
        buffer_format(&text, " %s", fingerprint_text(arena, hash_graph(arena, graph)));
    sort_names(kinds);
    FOR_EACH (kind, kinds) buffer_format(&text, " <%s>", kind);
    return buffer_text(&text);
}

const char *canonical_values(Arena *arena, Bytes bytes) {
    return canonical_graph(arena, graph_read(arena, bytes));
}

const char *canonical_outside(Arena *arena, Bytes bytes) {
    const Graph *graph = graph_read(arena, bytes);
    for (uint32_t index = 0; graph && index < graph->node_count; index++)
        if (graph->nodes[index].kind == NODE_OBJECT) drop_private_fields(&graph->nodes[index]);
    return canonical_graph(arena, graph);
}

const char *canonical_order(Arena *arena, const Graph *graph) {
    uint64_t hash = EMPTY_HASH;
    for (uint32_t index = 0; graph && index < graph->node_count; index++) {
        const Node *node = &graph->nodes[index];
        bool is_kept = node->ordering == ORDERING_KEPT || node->ordering == ORDERING_KEPT_MAP;
        for (uint32_t part = 0; is_kept && is_unordered(node) && part < node->count; part++) {
            const char *text = render_value(arena, (Value){graph, node->cells[part]});
            hash = hash_more(hash, text, strlen(text) + 1);
        }
    }
    return hash == EMPTY_HASH ? NULL : fingerprint_text(arena, hash);
}
