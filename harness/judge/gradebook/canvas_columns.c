/* Finds the columns of Canvas's gradebook export:
 *
 *     Student (or LastName, FirstName), ID, [SIS columns], Section, [notes and other custom columns],
 *     a column headed `TITLE (ID)` for each assignment, [totals]
 *
 * One or two rows with no id come before the students: one that marks the assignments that are posted by
 * hand, and one with each assignment's points possible. */
#include "harness/judge/gradebook/gradebook.h"

#include "harness/judge/intake/name_parts.h"

enum { LAST_ID_COLUMN = 2, DIGITS_IN_A_THOUSAND = 3, MOST_TITLES_SHOWN = 20 };

/* The English heading is taken at its word, so that ids which a spreadsheet has spoilt are named. */
static bool holds_ids(const Sheet *sheet, int column) {
    if (strcasecmp(sheet->rows.items[0].items[column].text, "ID") == 0) return true;
    int count = 0;
    for (int row = 1; row < sheet->rows.count; row++)
        count += after_id(sheet->rows.items[row].items[column].text, '\0') != NULL;
    return count > 0;
}

/* The length of `TITLE` in `TITLE (ID)`, or 0 for any other heading. */
static size_t title_length(const char *heading) {
    const char *open = strrchr(heading, '('), *rest = open ? after_id(open + 1, ')') : NULL;
    return rest && !*rest && open > heading ? (size_t)(open - heading) - (open[-1] == ' ') : 0;
}

/* The cell with the column's points possible, or NULL. A total has `(read only)` there. */
static const char *points_possible(const Gradebook *book, int column) {
    const SheetCell *first_student = book->students.items[0].row.items;
    for (const SheetRow *row = book->sheet.rows.items + 1; row->items != first_student; row++)
        if (read_decimal(row->items[column].text, &(LocalNumber){0})) return row->items[column].text;
    return NULL;
}

static NumberList assignment_columns(const Gradebook *book) {
    SheetRow headings = book->sheet.rows.items[0];
    NumberList columns = {0};
    for (int column = 0; column < headings.count; column++)
        if (title_length(headings.items[column].text)) PUSH(book->arena, columns, column);
    return columns;
}

static const char *enrol_students(Gradebook *book, int id_column) {
    const char *problem = NULL;
    for (int index = 1; index < book->sheet.rows.count && !problem; index++) {
        SheetRow row = book->sheet.rows.items[index];
        const char *id = row.items[id_column].text,
                   *name = id_column == 1
                               ? row.items[0].text
                               : arena_format(book->arena, "%s, %s", row.items[0].text, row.items[1].text);
        if (after_id(id, '\0'))
            problem = gradebook_enrol(book, id, name, row);
        else if (*id)
            problem =
                arena_format(book->arena, "line %d has `%s` for an id", sheet_line(&book->sheet, row), id);
    }
    return problem || book->students.count ? problem : "this lists no students";
}

const char *read_canvas_export(Gradebook *book) {
    NumberList assignments = assignment_columns(book);
    int id_column = 1, first_assignment = assignments.count ? assignments.items[0] : 0;
    while (id_column < first_assignment && !holds_ids(&book->sheet, id_column)) id_column++;
    if (id_column >= first_assignment || id_column > LAST_ID_COLUMN)
        return "this is neither Moodle's grading worksheet, whose rows start as `Participant 12` does, nor "
               "Canvas's gradebook export, whose first line is as `Student,ID,Section,Lab 1 (345)` is; give "
               "the file as it was downloaded, with the headings first and the columns in their order";
    book->platform = PLATFORM_CANVAS;
    /* The export has no groups, but the teacher may keep them in a column of notes. */
    for (int column = first_assignment - 1;
         column > id_column && strcmp(book->sheet.rows.items[0].items[column].text, "Section") != 0; column--)
        PUSH(book->arena, book->group_columns, column);
    return enrol_students(book, id_column);
}

static bool is_titled(const char *heading, const char *title) {
    return strcasecmp(heading, title) == 0 ||
           (strlen(title) == title_length(heading) && after(heading, title));
}

static const char *ask_for_title(const Gradebook *book, const char *trouble, NumberList columns) {
    Buffer text = {.arena = book->arena};
    buffer_format(&text, "%s; choose with --title from", trouble);
    for (int index = 0; index < columns.count && index < MOST_TITLES_SHOWN; index++)
        buffer_format(&text, "%s `%s`", index ? "," : "",
                      book->sheet.rows.items[0].items[columns.items[index]].text);
    if (columns.count > MOST_TITLES_SHOWN)
        buffer_format(&text, " and %d more", columns.count - MOST_TITLES_SHOWN);
    return buffer_text(&text);
}

static const char *take_assignment(Gradebook *book, int column) {
    const char *heading = book->sheet.rows.items[0].items[column].text,
               *points = points_possible(book, column);
    if (!points || !read_decimal(points, &book->maximum) || book->maximum.value == 0)
        return arena_format(book->arena, "`%s` has no points possible; set them in Canvas, and export again",
                            heading);
    if (book->maximum.decimals == DIGITS_IN_A_THOUSAND)
        return arena_format(book->arena,
                            "the points possible of `%s` are `%s`, which could be thousands or decimals; "
                            "write them with two decimals",
                            heading, points);
    book->grade_column = column;
    return NULL;
}

const char *choose_canvas_assignment(Gradebook *book, const char *title, bool is_asked_for) {
    NumberList all = assignment_columns(book), titled = {0};
    FOR_EACH (column, all)
        if (is_titled(book->sheet.rows.items[0].items[column].text, title)) PUSH(book->arena, titled, column);
    if (titled.count > 1)
        return ask_for_title(book, arena_format(book->arena, "several assignments are called `%s`", title),
                             titled);
    if (titled.count) return take_assignment(book, titled.items[0]);
    if (is_asked_for)
        return ask_for_title(book, arena_format(book->arena, "no assignment is called `%s`", title), all);
    return all.count == 1 ? take_assignment(book, all.items[0])
                          : ask_for_title(book, "this has several assignments", all);
}
