/* Finds what in a tree that has not been checked yet holds a place in the source. */
#ifndef ASSAY_TRANSLATE_CHECK_LOCATE_H
#define ASSAY_TRANSLATE_CHECK_LOCATE_H

#include "grammar/tree.h"

/* One of the members and statements around a place. */
typedef struct Enclosure {
    struct Enclosure *outer;
    /* Either a member, with the list that it is in and its class (NULL at the top of a file), */
    Member *member;
    MemberList *members;
    ClassNode *owner;
    /* or a statement, with the list that it is in, if any. */
    Statement *statement;
    StatementList *statements;
    /* Where `return` gives a lambda its value, and where `yield` gives a switch expression its value. */
    bool is_in_lambda, is_in_switch_expression;
} Enclosure;

static inline bool span_holds(Span span, int offset) { return span.start <= offset && offset < span.end; }

/* The innermost, or NULL if the place is outside all members. */
Enclosure *locate(Arena *arena, FileNode *file, int offset);

#endif
