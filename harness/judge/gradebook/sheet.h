/* A CSV file, some of whose cells are to be replaced while all its other bytes stay as they are. */
#ifndef ASSAY_HARNESS_JUDGE_GRADEBOOK_SHEET_H
#define ASSAY_HARNESS_JUDGE_GRADEBOOK_SHEET_H

#include "harness/protocol/wire.h"

typedef struct {
    /* Without its quotes, or the spaces around it. */
    const char *text;
    /* Where it stands in the file, quotes and all. */
    size_t start, end;
    /* NULL to keep it. */
    const char *replacement;
    /* Its row is shorter than the headings, and was made up to their length. */
    bool is_missing;
} SheetCell;

typedef LIST(SheetCell) SheetRow;

typedef struct {
    Bytes bytes;
    char separator;
    /* The headings come first. Rows with nothing in them are left out. */
    LIST(SheetRow) rows;
} Sheet;

/* The bytes are followed by a zero byte. Returns what is wrong with them, or NULL. */
const char *sheet_read(Sheet *sheet, Arena *arena, Bytes bytes);
/* Returns what is wrong if the file has more or fewer cells in the row than in the headings, or NULL. */
const char *sheet_check_width(const Sheet *sheet, Arena *arena, SheetRow row);
/* Of the line that the row starts on, from 1. */
int sheet_line(const Sheet *sheet, SheetRow row);
void sheet_write(const Sheet *sheet, Buffer *text);

#endif
