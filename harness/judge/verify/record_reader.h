/* A record as lines that are known by their method, test and fact, so their order does not matter. */
#ifndef ASSAY_HARNESS_JUDGE_VERIFY_RECORD_READER_H
#define ASSAY_HARNESS_JUDGE_VERIFY_RECORD_READER_H

#include "grammar/support/table.h"
#include "harness/protocol/wire.h"

typedef struct Line {
    /* The method's line for a test or a setting, and the test's for a fact. */
    struct Line *parent;
    /* `value` is NULL for a method or a test. */
    const char *name, *value, *key;
    /* Lines of one name and parent, such as those of output, go by their turn. */
    int turn, namesakes;
} Line;

typedef struct {
    Arena *arena;
    LIST(Line *) lines;
    Table by_key;
    Line *subject, *test;
    bool has_ended;
    long version;
} Record;

/* Returns how it is damaged, or NULL. Of another version only the number is read. */
const char *read_record(Record *record, Arena *arena, Bytes bytes);
/* This record's line with the same key, or NULL. */
Line *line_of(const Record *record, const Line *line);

#endif
