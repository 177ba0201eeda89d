/* This adds a submission's source to its report, with what each line counted over all the tests, for the HTML
 * report to show beside the code. Each site's count goes to the line on which the site starts, and those of
 * one line and metric are then added up. */
#include "harness/judge/grade/run.h"

#include <stdlib.h>

static int by_line(const void *first, const void *second) {
    const LineCount *one = first, *other = second;
    return one->line != other->line ? one->line - other->line : (int)one->metric - (int)other->metric;
}

static void add_share(Run *run, Report *report, Share share) {
    Metric metric = 0;
    while (metric < METRIC_COUNT && metric_info[metric].sites != 1U << share.site.kind) metric++;
    Location location = run_location(run, share.site.origin, share.count);
    if (metric < METRIC_COUNT && location.file)
        PUSH(run->arena, report->sources.items[share.site.origin.file].counts,
             ((LineCount){location.line, metric, share.count}));
}

static void merge_lines(CountedSource *counted) {
    int kept = 0;
    if (counted->counts.count)
        qsort(counted->counts.items, (size_t)counted->counts.count, sizeof(LineCount), by_line);
    FOR_EACH (count, counted->counts) {
        if (kept && by_line(&counted->counts.items[kept - 1], &count) == 0)
            counted->counts.items[kept - 1].count =
                count_sum(counted->counts.items[kept - 1].count, count.count);
        else
            counted->counts.items[kept++] = count;
    }
    counted->counts.count = kept;
}

void report_add_sources(Run *run, Report *report) {
    report->has_sources = true;
    for (int file = 0; file < run->files.count; file++)
        PUSH(run->arena, report->sources,
             ((CountedSource){.source = run_location(run, (Origin){.file = file}, 0).source}));
    if (!report->tests.count) return;
    for (int index = 0; index < run->case_count; index++)
        if (run->observations[index].is_present)
            FOR_EACH (share, count_shares(run, &run->observations[index], ~0U, false))
                add_share(run, report, share);
    for (int file = 0; file < report->sources.count; file++) merge_lines(&report->sources.items[file]);
}
