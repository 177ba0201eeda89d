/* Finds the columns of Moodle's grading worksheet. Its headings are in the teacher's language, and which
 * columns it has depends on the site and the assignment, but their order is fixed:
 *
 *     identifier, [full name, e-mail address and the like], status, [group], [marker], grade, maximum grade,
 *     [workflow state], grade can be changed, [last modified (submission), [online text]],
 *     last modified (grade), [feedback comments]
 *
 * English headings are taken at their word. In any other language the columns are known by what they hold. */
#include "harness/judge/gradebook/gradebook.h"

#include "harness/judge/intake/name_parts.h"

enum { IDENTIFIER_COLUMN, NAME_COLUMN, FIRST_GROUP_COLUMN };

static const char *heading(const Sheet *sheet, int column) { return sheet->rows.items[0].items[column].text; }

static int column_headed(const Sheet *sheet, const char *text) {
    for (int column = 0; column < sheet->rows.items[0].count; column++)
        if (strcasecmp(heading(sheet, column), text) == 0) return column;
    return NO_COLUMN;
}

static bool holds_only(const Sheet *sheet, int column, bool (*fits)(const char *text)) {
    for (int row = 1; row < sheet->rows.count; row++)
        if (!fits(sheet->rows.items[row].items[column].text)) return false;
    return true;
}

/* As `Participant 5512`. */
static bool is_identifier(const char *text) {
    return strcspn(text, DIGITS) && after_id(text + strcspn(text, DIGITS), '\0');
}

static bool is_number(const char *text) { return read_decimal(text, &(LocalNumber){0}); }

static bool is_grade(const char *text) { return !*text || is_number(text); }

/* Moodle writes a dash for no date. */
static bool is_date(const char *text) {
    return strcmp(text, "-") == 0 || (strpbrk(text, DIGITS) && !is_number(text) && !strchr(text, '<'));
}

static int identifier_column(const Sheet *sheet) {
    return column_headed(sheet, "Identifier") == NO_COLUMN ? IDENTIFIER_COLUMN
                                                           : column_headed(sheet, "Identifier");
}

bool is_moodle_worksheet(const Sheet *sheet) {
    return is_identifier(sheet->rows.items[1].items[identifier_column(sheet)].text);
}

/* The first row that does not have the number of those before it, or 0 if all have the same. */
static int row_without_maximum(const Sheet *sheet, int column, LocalNumber *maximum) {
    for (int row = 1; row < sheet->rows.count; row++) {
        LocalNumber number;
        if (!read_decimal(sheet->rows.items[row].items[column].text, &number) || number.value == 0 ||
            (row > 1 && number.value != maximum->value))
            return row;
        *maximum = number;
    }
    return 0;
}

/* If everyone has the same grade already, that column looks like a maximum too, but numbers follow it. */
static bool may_be_maximum(const Sheet *sheet, int column) {
    return !row_without_maximum(sheet, column, &(LocalNumber){0}) &&
           holds_only(sheet, column - 1, is_grade) &&
           (column + 1 == sheet->rows.items[0].count || !holds_only(sheet, column + 1, is_number));
}

static const char NO_MAXIMUM[] = "no column holds one maximum grade for everyone; an assignment that is "
                                 "graded on a scale, or not at all, cannot be filled in";

static const char *find_grade_by_contents(Gradebook *book) {
    const Sheet *sheet = &book->sheet;
    for (int column = FIRST_GROUP_COLUMN + 1; column < sheet->rows.items[0].count; column++) {
        if (!may_be_maximum(sheet, column)) continue;
        if (book->grade_column != NO_COLUMN)
            return arena_format(book->arena,
                                "either `%s` or `%s` could be the column of the grade; download the "
                                "worksheet with Moodle set to English",
                                heading(sheet, book->grade_column), heading(sheet, column - 1));
        book->grade_column = column - 1;
        row_without_maximum(sheet, column, &book->maximum);
    }
    for (int column = FIRST_GROUP_COLUMN; column < book->grade_column; column++)
        PUSH(book->arena, book->group_columns, column);
    return book->grade_column == NO_COLUMN ? NO_MAXIMUM : NULL;
}

/* The comments come last, after the date of the grade. That date's heading has brackets in it. */
static void find_comments_by_contents(Gradebook *book) {
    const Sheet *sheet = &book->sheet;
    int last = sheet->rows.items[0].count - 1;
    if (last - 1 > book->grade_column + 1 && holds_only(sheet, last - 1, is_date) &&
        !holds_only(sheet, last, is_date) && !strchr(heading(sheet, last), '(') &&
        !strstr(heading(sheet, last), "\uFF08"))
        book->comment_column = last;
}

static const char *find_columns(Gradebook *book) {
    const Sheet *sheet = &book->sheet;
    int grade = column_headed(sheet, "Grade"), maximum = column_headed(sheet, "Maximum grade"),
        group = column_headed(sheet, "Group");
    if (grade == NO_COLUMN || maximum == NO_COLUMN) {
        const char *problem = find_grade_by_contents(book);
        find_comments_by_contents(book);
        return problem;
    }
    if (group != NO_COLUMN) PUSH(book->arena, book->group_columns, group);
    book->grade_column = grade;
    book->comment_column = column_headed(sheet, "Feedback comments");
    int odd = row_without_maximum(sheet, maximum, &book->maximum);
    return odd ? arena_format(
                     book->arena,
                     "line %d has `%s` for the maximum grade, which must be one number above 0 for everyone",
                     sheet_line(sheet, sheet->rows.items[odd]), sheet->rows.items[odd].items[maximum].text)
               : NULL;
}

/* With blind marking the worksheet has no names, and the status comes second. */
static int name_column(const Gradebook *book) {
    const Sheet *sheet = &book->sheet;
    if (column_headed(sheet, "Full name") != NO_COLUMN) return column_headed(sheet, "Full name");
    return book->grade_column == NAME_COLUMN + 1 || column_headed(sheet, "Status") == NAME_COLUMN
               ? identifier_column(sheet)
               : NAME_COLUMN;
}

const char *read_moodle_worksheet(Gradebook *book) {
    const Sheet *sheet = &book->sheet;
    book->platform = PLATFORM_MOODLE;
    if (sheet->rows.items[0].count <= FIRST_GROUP_COLUMN) return NO_MAXIMUM;
    const char *problem = find_columns(book);
    int identifiers = identifier_column(sheet), names = name_column(book);
    for (int index = 1; index < sheet->rows.count && !problem; index++) {
        SheetRow row = sheet->rows.items[index];
        const char *identifier = row.items[identifiers].text;
        problem =
            is_identifier(identifier)
                ? gradebook_enrol(book, identifier + strcspn(identifier, DIGITS), row.items[names].text, row)
                : arena_format(book->arena, "line %d has `%s`, not an identifier such as `Participant 12`",
                               sheet_line(sheet, row), identifier);
    }
    return problem;
}
