/* `--format html`: one page that needs no other file. */
#ifndef ASSAY_HARNESS_JUDGE_GRAPH_HTML_H
#define ASSAY_HARNESS_JUDGE_GRAPH_HTML_H

#include "harness/judge/graph/coverage.h"
#include "harness/judge/graph/drawing.h"

typedef struct {
    /* `layered` is NULL where Graphviz gave no layout. */
    const Drawing *layered, *force;
    bool starts_with_force;
    /* The path of the one plan to show first, counting from 1, or 0. */
    int path;
} PageViews;

void write_graph_page(Page *page, const Coverage *coverage, PageViews views);

#endif
