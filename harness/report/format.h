/* Reports as text and as JSON. */
#ifndef ASSAY_HARNESS_REPORT_FORMAT_H
#define ASSAY_HARNESS_REPORT_FORMAT_H

#include "harness/grade/run.h"

/* ---- page.c */
typedef struct {
    Buffer text;
    bool has_colour;
} Page;

typedef enum { STYLE_PLAIN, STYLE_GOOD, STYLE_BAD, STYLE_WARNING, STYLE_STRONG, STYLE_FAINT } Style;

/* Adds text that may be a student's. Control characters and bytes that are not UTF-8 are replaced, so that it can
 * neither drive a terminal nor start a line of its own. */
void page_add(Page *page, Style style, const char *text);
void page_format(Page *page, Style style, const char *format, ...) __attribute__((format(printf, 3, 4)));
void page_end_line(Page *page);
/* The text itself if it is UTF-8, or else a copy with U+FFFD for what is not. */
const char *as_utf8(Arena *arena, const char *text);

/* ---- diagnostic.c */
/* As `FILE:LINE:COLUMN: error: MESSAGE`, then the line and a caret. */
void write_problems(Page *page, const Report *report);
/* An uncaught exception and its causes, with the source of each call. */
void write_exception(Page *page, Run *run, const Observation *observation);

/* ---- text.c */
void write_checks(Page *page, const Report *report);

/* ---- summary.c */
/* Holds only the first few names of each kind, so it does not grow with the class. */
typedef struct {
    long count;
    TextList lines;
} Listing;

typedef struct {
    Arena *arena;
    long by_status[STATUS_COUNT];
    Listing for_a_person, slow;
} Summary;

const char *status_name(Status status);
void write_brief(Page *page, const Report *report);
void summary_add(Summary *summary, const char *submission, Status status, bool is_slow);
void write_summary(Page *page, const Summary *summary);

/* ---- json.c */
/* One object on one line. */
void write_json(Page *page, const Report *report);

#endif
