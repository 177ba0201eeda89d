/* This writes a CSV file for Canvas's gradebook to import, where there is no roster to fill in. Canvas
 * matches its rows by the id, and takes the scores as they are. So a student gets a row only if they have a
 * score, and an id that came from Canvas's own download. */
#include "harness/judge/report/output.h"

#include "grammar/support/text.h"
#include "harness/judge/report/quoting.h"

enum { LONGEST_NAME = 255 };

/* Another platform's id, or an anonymous one, could give the grade to someone else. */
static bool is_known_to_canvas(const Report *report, Student student) {
    return report->sender.platform == PLATFORM_CANVAS && *student.name && *student.id &&
           !student.id[strspn(student.id, "0123456789")];
}

#define HEADINGS "Student,ID,Section,"
/* Canvas's own export has spaces before these words. */
#define MAXIMUM_ROW "\r\nPoints Possible,,,"

bool is_unscaled_canvas_table(const char *text) {
    return starts_with(text, HEADINGS) && strstr(text, MAXIMUM_ROW);
}

static void start_canvas(Buffer *text, const Report *report) {
    buffer_add(text, HEADINGS);
    add_cell(text, plain_line(text->arena, report->title, LONGEST_NAME));
    buffer_format(text, MAXIMUM_ROW "%s\r\n", points_text(text->arena, report->max_score));
}

/* A blank would erase a grade that a person has entered, so a submission without a score has no row. */
void add_to_canvas(Output *output, Page *page, const Report *report) {
    Buffer *text = &page->text;
    if (!output->count) start_canvas(text, report);
    FOR_EACH (student, report->sender.students) {
        if (!has_score(report) || !is_known_to_canvas(report, student)) continue;
        /* Canvas would take such a name's row for the maximum. It matches by the id in any case. */
        add_cell(text,
                 plain_line(text->arena, strstr(student.name, "Points Possible") ? student.id : student.name,
                            LONGEST_NAME));
        buffer_format(text, ",%s,,%s\r\n", student.id, points_text(text->arena, report->score));
    }
}
