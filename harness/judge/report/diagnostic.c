/* This prints compile errors and uncaught exceptions, each with the source that it is about. An error shows
 * its line with a caret under the place, which is lined up by the width of each character on a terminal. An
 * exception looks like Java's stack trace, with the line of code under each call. */
#include "harness/judge/report/format.h"

#include <utf8proc.h>

/* A longer line is shown only around the place. */
enum { WIDEST_LINE = 140, SHOWN_BEFORE = 60 };

static int display_width(const char *text, Span span) {
    int width = 0;
    for (int offset = span.start; offset < span.end;) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)text + offset, span.end - offset, &point);
        width += size > 1 ? utf8proc_charwidth(point) : 1;
        offset += size > 0 ? (int)size : 1;
    }
    return width;
}

static int character_start(const char *text, int offset) {
    while (offset > 0 && (text[offset] & 0xC0) == 0x80) offset--;
    return offset;
}

static void write_source_line(Page *page, const Location *location) {
    const char *text = location->source->text;
    Span line = source_place(location->source, location->span.start).line_span, shown = line,
         marked = location->span;
    if (line.end - line.start > WIDEST_LINE && marked.start - line.start > SHOWN_BEFORE)
        shown.start = character_start(text, marked.start - SHOWN_BEFORE);
    if (shown.end - shown.start > WIDEST_LINE) shown.end = character_start(text, shown.start + WIDEST_LINE);
    if (marked.end > shown.end) marked.end = shown.end;
    const char *cut = shown.start > line.start ? "..." : "";
    page_format(page, STYLE_FAINT, "%5d | ", location->line);
    page_format(page, STYLE_PLAIN, "%s%.*s%s", cut, shown.end - shown.start, text + shown.start,
                shown.end < line.end ? "..." : "");
    page_end_line(page);
    page_format(page, STYLE_FAINT, "%5s | %*s", "",
                (int)strlen(cut) + display_width(text, (Span){shown.start, marked.start}), "");
    int width = display_width(text, marked);
    char *marks = arena_allocate(page->text.arena, (size_t)width + 2);
    memset(marks, '~', (size_t)width);
    marks[0] = '^';
    page_add(page, STYLE_BAD, marks);
    page_end_line(page);
}

void write_problem(Page *page, const char *name, const Problem *problem, Style style, const char *label) {
    const Location *location = &problem->location;
    if (location->file)
        page_format(page, STYLE_STRONG, "%s:%d:%d: ", location->file, location->line, location->column);
    else
        page_format(page, STYLE_STRONG, "%s: ", name);
    page_format(page, style, "%s: ", label);
    page_add(page, STYLE_STRONG, problem->message);
    page_end_line(page);
    if (location->source && location->span.end > 0) write_source_line(page, location);
    if (!problem->hint) return;
    page_format(page, STYLE_FAINT, "%5s = ", "");
    page_add(page, STYLE_GOOD, "hint: ");
    page_add(page, STYLE_PLAIN, problem->hint);
    page_end_line(page);
}

/* Beside the obstacles to some tests, there may be the compile errors of a file that others need. */
bool is_unsupported(const Report *report, const Problem *problem) {
    return report->status == STATUS_UNSUPPORTED &&
           (!report->tests.count || is_obstacle(report, problem, true) ||
            is_obstacle(report, problem, false));
}

void write_problems(Page *page, const Report *report) {
    FOR_EACH (problem, report->problems)
        write_problem(page, report->submission, &problem, STYLE_BAD,
                      is_unsupported(report, &problem) ? "error: unsupported" : "error");
}

static void write_call(Page *page, const Location *call) {
    Span line = source_place(call->source, call->span.start).line_span;
    page_format(page, STYLE_PLAIN, "    at %s(%s:%d)", call->method ? call->method : "", call->file,
                call->line);
    if (call->count > 1) page_format(page, STYLE_WARNING, ", %ld times", call->count);
    page_end_line(page);
    page_format(page, STYLE_FAINT, "        %s",
                source_excerpt(page->text.arena, call->source, line, WIDEST_LINE));
    page_end_line(page);
}

void write_exception(Page *page, Run *run, const Observation *observation) {
    Bytes rest = observation->all, section;
    for (const char *lead = "Exception in thread \"main\" "; next_section(&rest, SECTION_EXCEPTION, &section);
         lead = "Caused by: ") {
        Thrown thrown = thrown_read(run, section);
        page_format(page, STYLE_BAD, "%s%s", lead, thrown.full_summary);
        page_end_line(page);
        FOR_EACH (call, thrown.stack) write_call(page, &call);
        if (!thrown.calls_left_out) continue;
        page_format(page, STYLE_PLAIN, "    ... and %ld more calls", thrown.calls_left_out);
        page_end_line(page);
    }
}
