/* The formats that `--format` names. Each is fed the reports of a job in order, and writes as it goes. */
#ifndef ASSAY_HARNESS_JUDGE_REPORT_OUTPUT_H
#define ASSAY_HARNESS_JUDGE_REPORT_OUTPUT_H

#include "harness/judge/report/format.h"

/* One format in use. */
typedef struct {
    /* Lasts for the whole job, unlike a report and the page's own arena. */
    Arena *arena;
    /* How many reports came before this call. */
    long count;
    /* The format's own; NULL at first. */
    void *state;
} Output;

typedef enum {
    /* A whole class, in whichever view was asked for. */
    SCOPE_OF_CLASS,
    /* One submission, for a platform that shows it to the student. It always gets the student's view. */
    SCOPE_OF_PLATFORM,
    /* A file for each submission, in the student's view. */
    SCOPE_OF_FOLDER
} FormatScope;

typedef struct {
    const char *name;
    /* Its name under `--out`. */
    const char *file_name;
    FormatScope scope;
    bool needs_sources;
    /* If not PLATFORM_NONE, `--out` writes it by default only for that platform's downloads. */
    Platform platform;
    /* NULL for one that is written only from a roster. */
    void (*add)(Output *output, Page *page, const Report *report);
    /* May be NULL. */
    void (*finish)(Output *output, Page *page);
} Format;

/* The last has no name. */
extern const Format formats[];
/* NULL if there is none. */
const Format *format_named(const char *name);

/* ---- json.c */
void add_to_json(Output *output, Page *page, const Report *report);

/* ---- html.c */
void add_to_html(Output *output, Page *page, const Report *report);
void finish_html(Output *output, Page *page);

/* ---- summary.c */
void add_to_summary(Output *output, Page *page, const Report *report);
void finish_summary(Output *output, Page *page);

/* ---- csv.c, canvas.c and junit.c */
void add_to_csv(Output *output, Page *page, const Report *report);
void finish_csv(Output *output, Page *page);
void add_to_canvas(Output *output, Page *page, const Report *report);
/* Whether add_to_canvas wrote it. */
bool is_unscaled_canvas_table(const char *text);
void add_to_junit(Output *output, Page *page, const Report *report);
void finish_junit(Output *output, Page *page);

/* ---- gradescope.c, prairielearn.c, coderunner.c and vpl.c */
void add_for_gradescope(Output *output, Page *page, const Report *report);
void add_for_prairielearn(Output *output, Page *page, const Report *report);
void add_for_coderunner(Output *output, Page *page, const Report *report);
void add_for_vpl(Output *output, Page *page, const Report *report);

#endif
