/* A hash table from byte strings to pointers, in an arena. */
#ifndef ASSAY_GRAMMAR_SUPPORT_TABLE_H
#define ASSAY_GRAMMAR_SUPPORT_TABLE_H

#include "grammar/support/arena.h"

typedef struct {
    const char *key;
    unsigned size, hash;
    void *value;
} TableEntry;

typedef struct {
    Arena *arena;
    TableEntry *entries;
    unsigned count, capacity;
} Table;

unsigned hash_bytes(const void *bytes, size_t size);
/* The key's entry, made with a copy of the key and no value if it is new. Valid until the next entry is made.
 */
TableEntry *table_entry(Table *table, const void *key, size_t size);
void *table_find(const Table *table, const void *key, size_t size);

#endif
