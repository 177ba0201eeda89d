/* A roster: read, joined to work from each of its students, filled in, and read again. */
#include "harness/judge/gradebook/gradebook.h"
#include "tests/fuzz/targets/target.h"

static Arena arena;

static bool open_roster(Gradebook *book, Bytes bytes, const char *title) {
    return !gradebook_open(book, &arena, file_holding(bytes)) &&
           (book->grade_column != NO_COLUMN || !choose_canvas_assignment(book, title, false));
}

/* Every third comes from the group that the row's last cell would name. */
static void hand_in_work(Gradebook *book, Output *output, Page *page) {
    FOR_EACH (enrolled, book->students) {
        Student student = {enrolled.id, output->count % 3 == 2 ? LAST(enrolled.row).text : enrolled.name};
        Report report = {.submission = student.name,
                         .title = "Exercise",
                         .status = STATUS_FAILED,
                         .score = 2,
                         .max_score = 3,
                         .sender = {.platform = book->platform, .students = {&student, 1, 1}}};
        gradebook_format(book)->add(output, page, &report);
        output->count++;
    }
}

static void require_same_cells(const Gradebook *book, SheetRow before, SheetRow after) {
    require(before.count == after.count, "no row gains or loses a cell");
    for (int column = 0; column < before.count; column++) {
        SheetCell cell = before.items[column];
        require(!cell.replacement || column == book->grade_column || column == book->comment_column,
                "only grades and comments are filled in");
        require(strcmp(cell.replacement ? cell.replacement : cell.text, after.items[column].text) == 0,
                "each cell holds what it held, or what was put there");
    }
}

int fuzz_one(const char *input, size_t size) {
    limit_cpu_time();
    arena_reset(&arena);
    Gradebook book;
    Output output = {.arena = &arena, .state = &book};
    Page page = {.text = {.arena = &arena}}, summary = page;
    if (!open_roster(&book, (Bytes){input, size}, "Lab 1")) return 0;
    hand_in_work(&book, &output, &page);
    if (gradebook_join(&book)) return 0;
    gradebook_format(&book)->finish(&output, &page);
    gradebook_write_summary(&book, &summary);

    Sheet filled;
    require(!sheet_read(&filled, &arena, bytes_of(buffer_text(&page.text))) &&
                filled.rows.count == book.sheet.rows.count,
            "the roster comes back with all its rows");
    for (int row = 0; row < filled.rows.count; row++)
        require_same_cells(&book, book.sheet.rows.items[row], filled.rows.items[row]);
    return 0;
}
