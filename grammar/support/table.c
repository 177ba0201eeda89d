/* This hash table uses open addressing with linear probing, and doubles when it is half full. Keys are copied
 * into the table's arena. Entries are never removed, so a search can stop at the first empty slot. */
#include "grammar/support/table.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

/* Multiplies by the golden ratio a word at a time, since some keys are whole functions. */
unsigned hash_bytes(const void *bytes, size_t size) {
    const uint64_t factor = 0x9E3779B97F4A7C15;
    const unsigned char *at = bytes;
    uint64_t hash = size, word = 0;
    for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = (hash ^ word) * factor;
        hash ^= hash >> 32;
    }
    for (word = 0; size; size--) word = word << 8 | *at++;
    hash = (hash ^ word << 8) * factor;
    return (unsigned)((hash ^ hash >> 32) * factor >> 32);
}

static TableEntry *probe(const Table *table, const void *key, size_t size, unsigned hash) {
    for (unsigned index = hash;; index++) {
        TableEntry *entry = &table->entries[index & (table->capacity - 1)];
        if (!entry->key) return entry;
        if (entry->hash == hash && entry->size == size && (!size || memcmp(entry->key, key, size) == 0))
            return entry;
    }
}

static void grow(Table *table) {
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->entries = NEW_ARRAY(table->arena, TableEntry, table->capacity);
    for (unsigned index = 0; index < old.capacity; index++) {
        TableEntry entry = old.entries[index];
        if (entry.key) *probe(table, entry.key, entry.size, entry.hash) = entry;
    }
}

TableEntry *table_entry(Table *table, const void *key, size_t size) {
    if (table->count * 2 >= table->capacity) grow(table);
    unsigned hash = hash_bytes(key, size);
    TableEntry *entry = probe(table, key, size, hash);
    if (!entry->key) {
        *entry = (TableEntry){arena_copy(table->arena, key, size), (unsigned)size, hash, NULL};
        table->count++;
    }
    return entry;
}

void *table_find(const Table *table, const void *key, size_t size) {
    return table->capacity ? probe(table, key, size, hash_bytes(key, size))->value : NULL;
}
