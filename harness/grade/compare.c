/* Deep comparison. Two nodes are taken to be the same while they are being compared, which is what makes
 * cycles end. A list of pairs stands in for recursion, so a long chain needs no stack; only sets and maps
 * recurse, since they try one pairing after another. */
#include "harness/grade/value.h"

#include "grammar/table.h"

#include <math.h>
#include <stdlib.h>

#define DOUBLE_TOLERANCE 1e-9
#define FLOAT_TOLERANCE 1e-5
enum { DEEPEST_SETS = 1000, HASHED_DEPTH = 3, MOST_TRIALS = 20000000 };

typedef struct {
    uint32_t expected, found;
} Pair;

typedef struct {
    Comparer *comparer;
    const Graph *expected, *found;
    /* The pairs taken to be the same, in the order met. Those that have not been looked into yet are at the
     * end. */
    LIST(Pair) assumed;
    Table is_assumed;
    int depth;
    long trials;
    /* Objects whose fields have other names go by their toString, or for a second opinion by the order of the
     * fields. */
    bool goes_by_position;
    /* The class of the first object that went by its toString. */
    const Bytes *compared_by_text;
} Comparison;

static bool is_real(char tag) { return tag == 'F' || tag == 'D'; }
static bool is_whole(char tag) { return tag == 'B' || tag == 'S' || tag == 'I' || tag == 'J'; }

static bool same_scalars(const Comparer *comparer, Cell expected, Cell found) {
    if (!is_real(expected.tag) || !is_real(found.tag))
        return (expected.tag == found.tag || (is_whole(expected.tag) && is_whole(found.tag))) &&
               expected.integer == found.integer;
    if (!isfinite(expected.real) || !isfinite(found.real))
        return expected.real == found.real || (isnan(expected.real) && isnan(found.real));
    double tolerance = comparer->tolerance >= 0 ? comparer->tolerance
                       : expected.tag == 'F'    ? FLOAT_TOLERANCE
                                                : DOUBLE_TOLERANCE;
    return fabs(expected.real - found.real) <= tolerance * fmax(1, fabs(expected.real));
}

/* Scalars are settled at once, and nodes are put on the list. */
static bool assume_same(Comparison *comparison, Cell expected, Cell found) {
    if (expected.tag != CELL_NODE || found.tag != CELL_NODE)
        return same_scalars(comparison->comparer, expected, found);
    Pair pair = {expected.node, found.node};
    const Node *first = &comparison->expected->nodes[pair.expected],
               *second = &comparison->found->nodes[pair.found];
    if (first->kind == NODE_STRING || second->kind == NODE_STRING)
        return first->kind == second->kind && first->count == second->count &&
               (!first->count || memcmp(first->raw, second->raw, first->count * sizeof(uint16_t)) == 0);
    TableEntry *entry = table_entry(&comparison->is_assumed, &pair, sizeof pair);
    if (!entry->value) PUSH(comparison->comparer->arena, comparison->assumed, pair);
    entry->value = comparison;
    return true;
}

static Likeness likeness(bool is_same) { return is_same ? LIKENESS_SAME : LIKENESS_DIFFERENT; }

static Likeness unknown(Comparison *comparison, const char *format, Bytes name) {
    name = simple_name(name);
    comparison->comparer->obstacle =
        arena_format(comparison->comparer->arena, format, (int)name.size, name.bytes);
    return LIKENESS_UNKNOWN;
}

Bytes reference_name(const Comparer *comparer, TextList partners, Bytes name) {
    const char *bracket = memchr(name.bytes, '[', name.size);
    Bytes base = {name.bytes, bracket ? (size_t)(bracket - name.bytes) : name.size};
    for (int index = 0; index < partners.count && index < comparer->suite->classes.count; index++)
        if (partners.items[index] && bytes_equal(base, bytes_of(partners.items[index])))
            return bytes_of(arena_format(comparer->arena, "%s%.*s",
                                         comparer->suite->classes.items[index].name,
                                         (int)(name.size - base.size), name.bytes + base.size));
    return name;
}

/* Two of a program's classes that both found no partner may still be meant for each other. */
static bool are_partners(const Comparer *comparer, Bytes expected, Bytes found) {
    expected = reference_name(comparer, comparer->own_partners, expected);
    bool either_is_paired =
        memchr(expected.bytes, '.', expected.size) || memchr(found.bytes, '.', found.size);
    for (int index = 0; index < comparer->partners.count && index < comparer->suite->classes.count; index++) {
        if (!comparer->partners.items[index]) continue;
        bool is_expected = bytes_equal(expected, bytes_of(comparer->suite->classes.items[index].name)),
             is_found = bytes_equal(found, bytes_of(comparer->partners.items[index]));
        if (is_expected && is_found) return true;
        either_is_paired |= is_expected || is_found;
    }
    return !either_is_paired || bytes_equal(expected, found);
}

static int field_index(const Node *node, Bytes name, uint32_t likely) {
    if (bytes_equal(node->field_names[likely], name)) return (int)likely;
    for (uint32_t index = 0; index < node->count; index++)
        if (bytes_equal(node->field_names[index], name)) return (int)index;
    return -1;
}

static bool is_reference(Cell cell) { return cell.tag == CELL_NODE || cell.tag == CELL_NULL; }

/* The next field from `index` on that is a reference, or else the next that is not. */
static uint32_t next_field(const Node *node, uint32_t index, bool wants_reference) {
    while (index < node->count && is_reference(node->cells[index]) != wants_reference) index++;
    return index;
}

static bool have_same_kinds(const Node *expected, const Node *found) {
    int excess = 0;
    for (uint32_t index = 0; index < expected->count && expected->count == found->count; index++)
        excess += is_reference(expected->cells[index]) - is_reference(found->cells[index]);
    return expected->count && expected->count == found->count && !excess;
}

static bool same_by_position(Comparison *comparison, const Node *expected, const Node *found) {
    uint32_t next[2] = {0, 0};
    for (uint32_t index = 0; index < expected->count; index++) {
        bool kind = is_reference(expected->cells[index]);
        next[kind] = next_field(found, next[kind], kind);
        if (!assume_same(comparison, expected->cells[index], found->cells[next[kind]++])) return false;
    }
    return true;
}

static bool is_link(const Graph *graph, const Node *node, Cell cell) {
    return cell.tag == CELL_NODE && bytes_equal(graph->nodes[cell.node].name, node->name);
}

/* A node's toString seldom shows the rest of its list, so the links that both classes have are followed too.
 */
static bool same_links(Comparison *comparison, const Node *expected, const Node *found) {
    for (uint32_t index = 0; index < expected->count && found->count; index++) {
        int other = field_index(found, expected->field_names[index], 0);
        bool links = other >= 0 && (is_link(comparison->expected, expected, expected->cells[index]) ||
                                    is_link(comparison->found, found, found->cells[other]));
        if (links && !assume_same(comparison, expected->cells[index], found->cells[other])) return false;
    }
    return true;
}

static bool same_by_text(Comparison *comparison, const Node *expected, const Node *found) {
    if (!comparison->compared_by_text) comparison->compared_by_text = &found->name;
    if (comparison->goes_by_position && have_same_kinds(expected, found))
        return same_by_position(comparison, expected, found);
    return assume_same(comparison, expected->cells[expected->count], found->cells[found->count]) &&
           (!comparison->goes_by_position || same_links(comparison, expected, found));
}

static Likeness compare_objects(Comparison *comparison, const Node *expected, const Node *found) {
    Cell expected_text = expected->cells[expected->count], found_text = found->cells[found->count];
    bool is_outside = comparison->comparer->sees_outside_only,
         have_texts = expected_text.tag == CELL_NODE && found_text.tag == CELL_NODE;
    bool have_same_fields = expected->count == found->count && (!is_outside || expected->count);
    for (uint32_t index = 0; have_same_fields && index < expected->count; index++)
        have_same_fields = field_index(found, expected->field_names[index], index) >= 0;
    for (uint32_t index = 0; have_same_fields && index < expected->count; index++)
        if (!assume_same(comparison, expected->cells[index],
                         found->cells[field_index(found, expected->field_names[index], index)]))
            return LIKENESS_DIFFERENT;
    if (have_same_fields) return LIKENESS_SAME;
    if (is_outside) return likeness(!have_texts || assume_same(comparison, expected_text, found_text));
    if (have_texts) return likeness(same_by_text(comparison, expected, found));
    return unknown(
        comparison,
        "%.*s has other fields than in the reference, and the two do not both have a toString to compare by",
        found->name);
}

/* ---- Sets, maps and other collections without an order. */

/* Members that are the same have the same `group`. `order` only puts the likeliest partners side by side. */
typedef struct {
    uint64_t group, order;
    uint32_t index;
} Member;

static uint64_t hash_value(Value value, int depth, bool is_exact) {
    const Node *node = node_of(value);
    if (!node)
        return !is_real(value.cell.tag) ? (uint64_t)value.cell.integer
               : is_exact               ? (uint64_t)value.cell.integer >> 28
                                        : 0;
    if (node->kind == NODE_STRING) return hash_bytes(node->raw, node->count * sizeof(uint16_t));
    uint64_t hash = 0;
    for (uint32_t index = 0;
         depth < HASHED_DEPTH && index < node->count && (is_exact || node->kind != NODE_OBJECT); index++) {
        uint64_t part =
            (hash_value(element_of(value, index), depth + 1, is_exact) + 1) * 0x9E3779B97F4A7C15ULL;
        hash += part ^ part >> 29;
    }
    return hash;
}

static int compare_members(const void *first, const void *second) {
    const Member *one = first, *other = second;
    if (one->group != other->group) return one->group < other->group ? -1 : 1;
    return one->order != other->order  ? (one->order < other->order ? -1 : 1)
           : one->index < other->index ? -1
                                       : 1;
}

static Member *sorted_members(Arena *arena, Value collection, uint32_t width) {
    uint32_t count = node_of(collection)->count / width;
    Member *members = NEW_ARRAY(arena, Member, count);
    for (uint32_t index = 0; index < count; index++) {
        Value key = element_of(collection, index * width);
        members[index] = (Member){hash_value(key, 0, false), hash_value(key, 0, true), index * width};
    }
    qsort(members, count, sizeof *members, compare_members);
    return members;
}

static Likeness compare_from(Comparison *comparison, int first);

/* Compares at once, and takes back what it assumed unless the two are the same. */
static Likeness try_members(Comparison *comparison, const Cell *expected, const Cell *found, uint32_t width) {
    int first = comparison->assumed.count;
    bool may_be_same = true;
    for (uint32_t index = 0; index < width && may_be_same; index++)
        may_be_same = assume_same(comparison, expected[index], found[index]);
    Likeness result = may_be_same ? compare_from(comparison, first) : LIKENESS_DIFFERENT;
    for (int index = first; result != LIKENESS_SAME && index < comparison->assumed.count; index++)
        table_entry(&comparison->is_assumed, &comparison->assumed.items[index], sizeof(Pair))->value = NULL;
    comparison->assumed.count = first;
    return result;
}

static Likeness compare_unordered(Comparison *comparison, Value expected, Value found) {
    const Node *first = node_of(expected), *second = node_of(found);
    uint32_t width = first->kind == NODE_MAP ? 2 : 1, count = first->count / width;
    if (comparison->depth > DEEPEST_SETS)
        return unknown(comparison, "these %.*s values are nested too deeply to compare", second->name);
    Member *wanted = sorted_members(comparison->comparer->arena, expected, width),
           *offered = sorted_members(comparison->comparer->arena, found, width);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t other = index;
        Likeness result = LIKENESS_DIFFERENT;
        for (; result == LIKENESS_DIFFERENT && other < count && offered[other].group == wanted[index].group;
             other++) {
            if (other > index && ++comparison->trials > MOST_TRIALS)
                return unknown(comparison, "these %.*s values are too large to compare", second->name);
            result = try_members(comparison, &first->cells[wanted[index].index],
                                 &second->cells[offered[other].index], width);
        }
        if (result != LIKENESS_SAME) return result;
        offered[other - 1] = offered[index];
    }
    return LIKENESS_SAME;
}

/* ---- */

static NodeKind family_of(NodeKind kind) {
    return kind == NODE_PRIMITIVE_ARRAY ? NODE_ARRAY : kind == NODE_BAG ? NODE_LIST : kind;
}

static Likeness compare_nodes(Comparison *comparison, Pair pair) {
    Value expected = {comparison->expected, {.tag = CELL_NODE, .node = pair.expected}},
          found = {comparison->found, {.tag = CELL_NODE, .node = pair.found}};
    const Node *first = node_of(expected), *second = node_of(found);
    /* The iterator that one class writes itself, another may take from the library. */
    if (comparison->comparer->sees_outside_only && (first->kind == NODE_OPAQUE || !first->name.size ||
                                                    second->kind == NODE_OPAQUE || !second->name.size))
        return likeness(first->kind >= NODE_OPAQUE && second->kind >= NODE_OPAQUE);
    if (first->kind == NODE_OPAQUE)
        return bytes_equal(first->name, bytes_of("java.lang.Object"))
                   ? likeness(bytes_equal(first->name, second->name))
                   : unknown(comparison, "a %.*s has no value that can be compared", first->name);
    if (family_of(first->kind) != family_of(second->kind)) return LIKENESS_DIFFERENT;
    bool has_class = first->kind == NODE_OBJECT || first->kind == NODE_ENUM || first->kind == NODE_TEXT;
    if (has_class &&
        !(first->kind == NODE_OBJECT && comparison->comparer->sees_outside_only &&
          (!first->count || !second->count) && first->cells[first->count].tag == CELL_NULL) &&
        !are_partners(comparison->comparer, first->name, second->name))
        return LIKENESS_DIFFERENT;
    if (first->kind == NODE_OBJECT) return compare_objects(comparison, first, second);
    if (first->count != second->count) return LIKENESS_DIFFERENT;
    if (first->kind == NODE_SET || first->kind == NODE_MAP || first->kind == NODE_BAG ||
        second->kind == NODE_BAG)
        return compare_unordered(comparison, expected, found);
    for (uint32_t index = 0; index < first->count; index++)
        if (!assume_same(comparison, element_of(expected, index).cell, element_of(found, index).cell))
            return LIKENESS_DIFFERENT;
    return LIKENESS_SAME;
}

/* A difference anywhere outweighs a part that cannot be compared. */
static Likeness compare_from(Comparison *comparison, int first) {
    Likeness result = LIKENESS_SAME;
    comparison->depth++;
    for (int index = first; index < comparison->assumed.count && result != LIKENESS_DIFFERENT; index++) {
        Likeness each = compare_nodes(comparison, comparison->assumed.items[index]);
        if (each != LIKENESS_SAME) result = each;
    }
    comparison->depth--;
    return result;
}

static Comparison new_comparison(Comparer *comparer, Value expected, Value found) {
    return (Comparison){.comparer = comparer,
                        .expected = expected.graph,
                        .found = found.graph,
                        .is_assumed = {.arena = comparer->arena}};
}

static Likeness compare_cells(Comparison *comparison, Cell expected, Cell found) {
    return assume_same(comparison, expected, found) ? compare_from(comparison, 0) : LIKENESS_DIFFERENT;
}

/* A toString may leave things out, or have a format of its own, so it decides only where the fields do not
 * contradict it. */
Likeness compare_values(Comparer *comparer, Value expected, Value found) {
    Comparison first = new_comparison(comparer, expected, found);
    Likeness by_text = compare_cells(&first, expected.cell, found.cell);
    if (!first.compared_by_text || by_text == LIKENESS_UNKNOWN) return by_text;
    Comparer aside = *comparer;
    Comparison second = new_comparison(&aside, expected, found);
    second.goes_by_position = true;
    Likeness by_position = compare_cells(&second, expected.cell, found.cell);
    if (by_position == by_text || by_position == LIKENESS_UNKNOWN) return by_text;
    return unknown(&first,
                   "%.*s has other fields than in the reference, and its toString and its fields disagree on "
                   "whether the value is right",
                   *first.compared_by_text);
}
