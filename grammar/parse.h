/* From text to trees. Each function reports at most one error and then returns NULL. */
#ifndef ASSAY_GRAMMAR_PARSE_H
#define ASSAY_GRAMMAR_PARSE_H

#include "grammar/tree.h"

typedef struct {
    Arena *arena;
    Table *names;
    Diagnostics *diagnostics;
} ParseContext;

/* Must be called on a new table of names before it is used for parsing. */
void parse_declare_keywords(Table *names);

FileNode *parse_file(ParseContext context, const Source *source);

/* Parses again a part of a file that holds whole members. */
FileNode *parse_members(ParseContext context, const Source *source, Span range);

/* Parses the part `range` of `text` as annotations. `text` has the same offsets as `source`. */
FileNode *parse_annotations(ParseContext context, const Source *source, const char *text, Span range);

#endif
