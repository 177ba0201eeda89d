/* CSV that Canvas and Moodle import as it is. */
#include "harness/report/output.h"
#include "harness/report/quoting.h"

enum { LONGEST_NAME = 255, LONGEST_FEEDBACK = 8000 };

/* Another platform's id, or an anonymous one, could give the grade to someone else. */
static bool is_known_to(Platform platform, const Report *report, Student student) {
    return report->sender.platform == platform && *student.name && *student.id &&
           !student.id[strspn(student.id, "0123456789")];
}

/* ---- Canvas's gradebook */

static void start_canvas(Buffer *text, const Report *report) {
    buffer_add(text, "Student,ID,Section,");
    add_cell(text, plain_line(text->arena, report->title, LONGEST_NAME));
    buffer_format(text, "\r\nPoints Possible,,,%s\r\n", points_text(text->arena, report->max_score));
}

/* A blank would erase a grade that a person has entered, so a submission without a score has no row. */
void add_to_canvas(Output *output, Page *page, const Report *report) {
    Buffer *text = &page->text;
    if (!output->count) start_canvas(text, report);
    FOR_EACH (student, report->sender.students) {
        if (!has_score(report) || !is_known_to(PLATFORM_CANVAS, report, student)) continue;
        /* Canvas would take such a name's row for the maximum. It matches by the id in any case. */
        add_cell(text,
                 plain_line(text->arena, strstr(student.name, "Points Possible") ? student.id : student.name,
                            LONGEST_NAME));
        buffer_format(text, ",%s,,%s\r\n", student.id, points_text(text->arena, report->score));
    }
}

/* ---- Moodle's grading worksheet */

/* One line of HTML. A sign after a semicolon becomes a character reference: `add_cell` would otherwise put an
 * apostrophe into `&lt;=`. */
static const char *as_comment(Arena *arena, const char *plain) {
    Buffer markup = {.arena = arena}, comment = {.arena = arena};
    add_markup(&markup, plain);
    buffer_add(&comment, "<pre>");
    for (const char *at = buffer_text(&markup); *at; at++) {
        if (*at == '\n')
            buffer_add(&comment, "<br>");
        else if (comment.bytes[comment.size - 1] == ';' && *at >= ' ' && *at <= '~' && starts_formula(at))
            buffer_format(&comment, "&#%d;", *at);
        else
            buffer_add_char(&comment, *at);
    }
    buffer_add(&comment, "</pre>");
    return buffer_text(&comment);
}

/* Only what failed, since Moodle shows the comment in its tables too. */
static const char *feedback_of(Arena *arena, const Report *report) {
    Report view = *report;
    Page page = {.text = {.arena = arena}};
    report_for_student(arena, &view, false);
    if (!has_score(&view)) page_line(&page, STYLE_PLAIN, "%s", NO_SCORE_NOTICE);
    write_tally(&page, &view);
    write_problems(&page, &view);
    FOR_EACH (test, view.tests)
        if (!test.passed && page.text.size <= LONGEST_FEEDBACK) write_test(&page, &test);
    return as_comment(arena, plain_lines(&page, LONGEST_FEEDBACK));
}

/* Moodle skips a blank grade. With no date in a row, it also keeps any grade that is there already, unless
 * the teacher says otherwise. */
void add_to_moodle(Output *output, Page *page, const Report *report) {
    Buffer *text = &page->text;
    if (!output->count)
        buffer_add(text,
                   "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\r\n");
    FOR_EACH (student, report->sender.students) {
        if (!is_known_to(PLATFORM_MOODLE, report, student)) continue;
        buffer_format(text, "Participant %s,", student.id);
        add_cell(text, plain_line(text->arena, student.name, LONGEST_NAME));
        buffer_format(text, ",%s,%s,,", has_score(report) ? points_text(text->arena, report->score) : "",
                      points_text(text->arena, report->max_score));
        add_cell(text, feedback_of(text->arena, report));
        buffer_add(text, "\r\n");
    }
}
