/* Compares the containers in which two objects keep their data, where no observer has shown it.
 *
 * One class may have a larger array than another, keep a list instead, or leave old elements behind its last.
 * None of that is a difference to a caller, so only what the containers hold is compared. */
#include "harness/grade/comparison.h"

#include <stdlib.h>

static bool is_sequence(const Node *node) {
    return node->kind == NODE_PRIMITIVE_ARRAY || node->kind == NODE_ARRAY || node->kind == NODE_LIST;
}

static bool is_array(const Node *node) { return node && is_sequence(node) && node->kind != NODE_LIST; }

static bool is_unset(Cell cell) { return cell.tag == CELL_NULL || (cell.tag != CELL_NODE && !cell.integer); }

/* A count of the elements in use, as opposed to the array's length. */
static bool has_count(const Node *holder, const Node *array) {
    for (uint32_t field = 0; field < holder->count; field++)
        if (holder->cells[field].tag == 'I' && holder->cells[field].integer >= -1 &&
            holder->cells[field].integer <= array->count)
            return true;
    return false;
}

bool is_capacity(const Graph *graph, const Node *holder, Cell number) {
    int counts = 0;
    bool is_length = false;
    for (uint32_t field = 0; field < holder->count; field++) {
        const Node *array = node_of((Value){graph, holder->cells[field]});
        is_length |= is_array(array) && array->count == number.integer;
        counts += holder->cells[field].tag == 'I';
    }
    /* With no other count, the number says how many elements there are. */
    return number.tag == 'I' && is_length && counts > 1;
}

/* How many elements at the start of the two are the same. */
static uint32_t common_start(Comparison *comparison, Value expected, Value found) {
    uint32_t index = 0;
    for (; index < node_of(expected)->count && index < node_of(found)->count; index++) {
        Cell wanted = element_of(expected, index).cell, given = element_of(found, index).cell;
        if (try_cells(comparison, &wanted, &given, 1) != LIKENESS_SAME) break;
    }
    return index;
}

static bool has_only_spare_room(const Node *holder, Value sequence, uint32_t from) {
    const Node *node = node_of(sequence);
    for (uint32_t index = from; index < node->count; index++)
        if (!is_unset(element_of(sequence, index).cell)) return false;
    return from == node->count || (is_array(node) && has_count(holder, node));
}

/* Whether some count of the object's lies within the common start, so that the rest may be out of use. */
static bool may_be_left_over(const Node *holder, const Node *array, uint32_t common) {
    bool has_smaller = false;
    for (uint32_t field = 0; field < holder->count && is_array(array); field++)
        has_smaller |= holder->cells[field].tag == 'I' && holder->cells[field].integer >= -1 &&
                       holder->cells[field].integer <= common;
    return has_smaller;
}

typedef LIST(uint64_t) HashList;

static int by_hash(const void *first, const void *second) {
    return (*(const uint64_t *)first > *(const uint64_t *)second) -
           (*(const uint64_t *)first < *(const uint64_t *)second);
}

/* The hashes of the numbers and strings that can be reached from a value without going through its holder.
 * Zeros are left out, since spare room is full of them. */
static HashList contents_of(Comparison *comparison, Value value, const Node *holder) {
    Arena *arena = comparison->comparer->arena;
    HashList hashes = {0};
    LIST(Value) waiting = {0};
    Table seen = {.arena = arena};
    PUSH(arena, waiting, value);
    for (int next = 0; next < waiting.count; next++, comparison->effort++) {
        Value each = waiting.items[next];
        const Node *node = node_of(each);
        if (!node || node->kind == NODE_STRING) {
            if (!is_unset(each.cell)) PUSH(arena, hashes, hash_value(each, 0, true));
            continue;
        }
        TableEntry *entry = table_entry(&seen, &each.cell.node, sizeof each.cell.node);
        for (uint32_t index = 0; index < node->count && !entry->value && node != holder; index++)
            PUSH(arena, waiting, element_of(each, index));
        entry->value = comparison;
    }
    return hashes;
}

static bool same_hashes(HashList expected, HashList found) {
    return bytes_equal((Bytes){(const char *)expected.items, (size_t)expected.count * sizeof(uint64_t)},
                       (Bytes){(const char *)found.items, (size_t)found.count * sizeof(uint64_t)});
}

static bool same_in_any_order(HashList expected, HashList found) {
    if (expected.count != found.count || !expected.count) return expected.count == found.count;
    qsort(expected.items, (size_t)expected.count, sizeof(uint64_t), by_hash);
    qsort(found.items, (size_t)found.count, sizeof(uint64_t), by_hash);
    return same_hashes(expected, found);
}

/* A grid has no spare room, and its shape is part of its value. */
static bool is_grid(Value value) {
    return is_array(node_of(value)) && node_of(value)->count && is_array(node_of(element_of(value, 0)));
}

Likeness compare_storage(Comparison *comparison, Storage storage) {
    Value expected = {comparison->expected, storage.expected}, found = {comparison->found, storage.found};
    const Node *first = node_of(expected), *second = node_of(found);
    Likeness result = try_cells(comparison, &storage.expected, &storage.found, 1);
    if (result == LIKENESS_SAME || (is_grid(expected) && is_grid(found))) return result;
    bool are_sequences = is_sequence(first) && is_sequence(second);
    if (are_sequences) {
        uint32_t common = common_start(comparison, expected, found);
        if (has_only_spare_room(storage.expected_holder, expected, common) &&
            has_only_spare_room(storage.found_holder, found, common))
            return LIKENESS_SAME;
        if (may_be_left_over(storage.expected_holder, first, common) ||
            may_be_left_over(storage.found_holder, second, common))
            return LIKENESS_UNKNOWN;
        /* An array that is all in use has nowhere else to put its elements. */
        if (is_array(first) && is_array(second) && !has_count(storage.expected_holder, first)) return result;
    }
    HashList wanted = contents_of(comparison, expected, storage.expected_holder),
             given = contents_of(comparison, found, storage.found_holder);
    if (same_in_any_order(wanted, given)) return LIKENESS_UNKNOWN;
    return are_sequences || first->kind == second->kind ? result : LIKENESS_UNKNOWN;
}
