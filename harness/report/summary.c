/* A class as text: a line for each submission, then the totals and who needs a second look. */
#include "harness/report/format.h"

enum { MOST_LISTED = 100 };

const char *status_name(Status status) {
    static const char *const names[STATUS_COUNT] = {"passed", "failed", "compile-error", "unsupported", "error"};
    return names[status];
}

static const char *first_reason(Arena *arena, const Report *report) {
    FOR_EACH(problem, report->problems)
        return problem.location.file ? arena_format(arena, "line %d: %s", problem.location.line, problem.message) : problem.message;
    FOR_EACH(test, report->tests) {
        FOR_EACH(check, test.checks)
            if (!check.passed) return arena_format(arena, "%s: %s", test.name, check.message);
        if (!test.passed) return arena_format(arena, "%s failed.", test.name);
    }
    return NULL;
}

void write_brief(Page *page, const Report *report) {
    Arena *arena = page->text.arena;
    page_format(page, report->status == STATUS_PASSED ? STYLE_GOOD : has_score(report) ? STYLE_BAD : STYLE_WARNING, "%-14s", status_name(report->status));
    page_format(page, STYLE_PLAIN, "%7s  %s", has_score(report) ? arena_format(arena, "%g/%g", report->score, report->max_score) : "-", report->submission);
    page_end_line(page);
    const char *reason = first_reason(arena, report);
    if (!reason) return;
    page_format(page, STYLE_FAINT, "    %s", reason);
    page_end_line(page);
}

static void list_name(Arena *arena, Listing *listing, const char *name) {
    if (listing->count++ < MOST_LISTED) PUSH(arena, listing->lines, arena_copy(arena, name, strlen(name)));
}

void summary_add(Summary *summary, const char *submission, Status status, bool is_slow) {
    summary->by_status[status]++;
    if (status >= STATUS_UNSUPPORTED) list_name(summary->arena, &summary->for_a_person, submission);
    if (is_slow) list_name(summary->arena, &summary->slow, submission);
}

static void write_listing(Page *page, const char *title, const Listing *listing) {
    if (!listing->count) return;
    page_format(page, STYLE_WARNING, "%s (%ld):", title, listing->count);
    page_end_line(page);
    FOR_EACH(line, listing->lines) {
        page_format(page, STYLE_PLAIN, "    %s", line);
        page_end_line(page);
    }
    if (listing->count == listing->lines.count) return;
    page_format(page, STYLE_PLAIN, "    and %ld more", listing->count - listing->lines.count);
    page_end_line(page);
}

void write_summary(Page *page, const Summary *summary) {
    long total = 0;
    for (Status status = 0; status < STATUS_COUNT; status++) total += summary->by_status[status];
    page_end_line(page);
    page_format(page, STYLE_STRONG, "%ld submission%s", total, total == 1 ? "" : "s");
    const char *separator = ":";
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (!summary->by_status[status]) continue;
        page_format(page, STYLE_PLAIN, "%s %ld %s", separator, summary->by_status[status], status_name(status));
        separator = ",";
    }
    page_end_line(page);
    write_listing(page, "No score; these need a person", &summary->for_a_person);
    write_listing(page, "Too slow or endless, which could not be told apart", &summary->slow);
}
