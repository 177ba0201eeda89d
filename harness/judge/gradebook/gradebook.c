/* Fills in a roster. The reports come one at a time, and only each one's sender, share of the points and
 * comment are kept. Once all are in they are joined to the rows, and the sheet is written with its grades. A
 * row whose work has no score is left as it was, and so is a comment that a person has written. */
#include "harness/judge/gradebook/gradebook.h"

#include "harness/judge/intake/download.h"
#include "harness/judge/intake/results_folder.h"
#include "harness/judge/intake/whole_file.h"

#include <errno.h>

/* ---- Opening */

static const char *read_roster(Arena *arena, const char *path, Bytes *bytes) {
    *bytes = read_whole_file(arena, path, LARGEST_ROSTER);
    if (!bytes->bytes)
        return errno == EFBIG ? arena_format(arena, "this is over the limit of %d MB", LARGEST_ROSTER >> 20)
                              : arena_format(arena, "%m");
    if (!bytes->size) return "this is empty, or is not a file";
    return has_utf16_mark(*bytes)
               ? decode_source(bytes, "this", (ReadOptions){.arena = arena, .encoding = "UTF-16"})
               : NULL;
}

const char *gradebook_open(Gradebook *book, Arena *arena, const char *path) {
    *book = (Gradebook){.arena = arena,
                        .students_by_id = {.arena = arena},
                        .grade_column = NO_COLUMN,
                        .comment_column = NO_COLUMN};
    Bytes bytes;
    const char *problem = read_roster(arena, path, &bytes);
    if (!problem) problem = sheet_read(&book->sheet, arena, bytes);
    if (problem) return problem;
    return is_moodle_worksheet(&book->sheet) ? read_moodle_worksheet(book) : read_canvas_export(book);
}

/* A path that cannot be listed is left for the job itself to complain of. */
const char *gradebook_check_class(Gradebook *book, char *const *paths, int count, const char *layout) {
    Arena scratch = {0};
    Download download = {.arena = &scratch, .layout = layout ? platform_named(layout) : PLATFORM_COUNT};
    bool is_listed = true;
    for (int index = 0; index < count && is_listed; index++)
        is_listed = !download_add(&download, paths[index]);
    Table seen = {.arena = &scratch};
    FOR_EACH (entry, download.entries) {
        const Handin *handin = entry.handin ? entry.handin : &(Handin){.label = "", .student = {"", ""}};
        unsigned known = seen.count;
        table_entry(&seen, handin->label, strlen(handin->label));
        if (seen.count > known)
            PUSH(book->arena, book->works,
                 ((GradedWork){.platform = handin->platform, .sender = handin->student}));
    }
    const char *problem = is_listed ? gradebook_join(book) : NULL;
    book->works.count = 0;
    arena_release(&scratch);
    return problem;
}

/* ---- Filling in */

static void add_work(Output *output, Page *page, const Report *report) {
    Gradebook *book = output->state;
    const char *id = report->sender.students.count ? report->sender.students.items[0].id : "";
    const char *name = report->sender.platform == book->platform && report->sender.students.count
                           ? report->sender.students.items[0].name
                           : sender_name(page->text.arena, report);
    GradedWork work = {.platform = report->sender.platform,
                       .sender = {arena_text(book->arena, id), arena_text(book->arena, name)},
                       .has_score = has_score(report),
                       .fraction = report->max_score > 0 ? report->score / report->max_score
                                                         : report->status == STATUS_PASSED};
    if (work.has_score && book->comment_column != NO_COLUMN)
        work.comment = arena_text(book->arena, feedback_comment(page->text.arena, report));
    PUSH(book->arena, book->works, work);
}

typedef enum { ROW_FILLED, ROW_EXCUSED, ROW_WITHOUT_SCORE, ROW_WITHOUT_WORK } RowState;

/* Canvas writes `EX` for a student who is excused, and `N/A` for one who was not given the assignment. */
static RowState state_of(const Gradebook *book, Enrolled student) {
    const char *grade = student.row.items[book->grade_column].text;
    if (strcasecmp(grade, "EX") == 0 || strcasecmp(grade, "N/A") == 0) return ROW_EXCUSED;
    if (student.work == NO_WORK) return ROW_WITHOUT_WORK;
    return book->works.items[student.work].has_score ? ROW_FILLED : ROW_WITHOUT_SCORE;
}

static bool keeps_comment(const Gradebook *book, Enrolled student) {
    return book->comment_column != NO_COLUMN &&
           !comment_in_place_of(book->arena, student.row.items[book->comment_column].text, "");
}

static void write_roster(Output *output, Page *page) {
    const Gradebook *book = output->state;
    FOR_EACH (student, book->students) {
        if (state_of(book, student) != ROW_FILLED) continue;
        const GradedWork *work = &book->works.items[student.work];
        student.row.items[book->grade_column].replacement =
            share_of_maximum(book->arena, book->maximum, work->fraction);
        if (work->comment)
            student.row.items[book->comment_column].replacement =
                comment_in_place_of(book->arena, student.row.items[book->comment_column].text, work->comment);
    }
    sheet_write(&book->sheet, &page->text);
}

const Format *gradebook_format(const Gradebook *book) {
    static const Format canvas = {"canvas", RESULTS_CANVAS, .add = add_work, .finish = write_roster},
                        moodle = {"moodle", RESULTS_MOODLE, .add = add_work, .finish = write_roster};
    return book->platform == PLATFORM_CANVAS ? &canvas : &moodle;
}

/* ---- The summary */

static void write_list(Page *page, const char *title, TextList lines) {
    if (!lines.count) return;
    page_end_line(page);
    page_line(page, STYLE_WARNING, "%s (%d):", title, lines.count);
    for (int index = 0; index < lines.count; index++)
        page_line(page, STYLE_PLAIN, "    %s", lines.items[index]);
}

static const char *with_id(Arena *arena, const char *name, const char *id) {
    return *id && strcmp(name, id) != 0 ? arena_format(arena, "%s (%s)", name, id) : name;
}

static void write_students(const Gradebook *book, Page *page) {
    Arena *arena = page->text.arena;
    TextList by_state[ROW_WITHOUT_WORK + 1] = {0}, commented = {0}, representatives = {0};
    FOR_EACH (student, book->students) {
        RowState state = state_of(book, student);
        const char *name = with_id(arena, student.name, student.id);
        PUSH(arena, by_state[state], name);
        if (state == ROW_FILLED && keeps_comment(book, student)) PUSH(arena, commented, name);
        if (state == ROW_FILLED && book->works.items[student.work].lacks_members)
            PUSH(arena, representatives,
                 arena_format(arena, "%s: %s", book->works.items[student.work].sender.name, name));
    }
    page_end_line(page);
    page_line(page, STYLE_STRONG, "Roster: %d of %s filled in, under `%s`, out of %g",
              by_state[ROW_FILLED].count, quantity(arena, book->students.count, "grade"),
              book->sheet.rows.items[0].items[book->grade_column].text, book->maximum.value);
    write_list(page, "No submission; left as they were", by_state[ROW_WITHOUT_WORK]);
    write_list(page, "No score yet; left as they were", by_state[ROW_WITHOUT_SCORE]);
    write_list(page, "Excused or not assigned; left as they were", by_state[ROW_EXCUSED]);
    write_list(page, "Had a comment already, which was kept", commented);
    write_list(page,
               "Groups whose members the roster does not name; only the member who handed in has the grade",
               representatives);
}

void gradebook_write_summary(const Gradebook *book, Page *page) {
    Arena *arena = page->text.arena;
    TextList strays = {0};
    write_students(book, page);
    FOR_EACH (work, book->works) {
        if (work.row_count) continue;
        const Enrolled *student =
            work.platform == book->platform ? gradebook_student(book, work.sender.id) : NULL;
        const char *name = with_id(arena, work.sender.name, work.sender.id);
        PUSH(arena, strays,
             student ? arena_format(arena, "%s: that id is %s in the roster", name, student->name) : name);
    }
    write_list(page, "Not in the roster; their grades are not in it", strays);
}
