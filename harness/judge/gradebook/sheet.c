/* libcsv reads the cells. It does not say where they stand, so it is fed a byte at a time, and a cell ends at
 * the byte that made it report one. Writing then copies the file and swaps only the replaced cells, so the
 * byte-order mark, the line ends, the quoting and the dates come back exactly as the platform wrote them. */
#include "harness/judge/gradebook/sheet.h"

#include "grammar/support/text.h"

#include <csv.h>

static const char SEPARATORS[] = ",;\t:|";

typedef struct {
    Arena *arena;
    Sheet *sheet;
    SheetRow row;
    bool row_has_text;
    /* Of the byte that is being read, and of the cell that it belongs to. */
    size_t position, cell_start;
} SheetReader;

static void end_cell(void *bytes, size_t size, void *state) {
    SheetReader *reader = state;
    char *text = arena_copy(reader->arena, size ? bytes : "", size);
    while (size && text[size - 1] == ' ') text[--size] = '\0';
    PUSH(reader->arena, reader->row,
         ((SheetCell){text + strspn(text, " "), reader->cell_start, reader->position, NULL, false}));
    reader->row_has_text |= size > 0;
    reader->cell_start = reader->position + 1;
}

static void end_row(int line_end, void *state) {
    SheetReader *reader = state;
    (void)line_end;
    if (reader->row_has_text) PUSH(reader->arena, reader->sheet->rows, reader->row);
    reader->row = (SheetRow){0};
    reader->row_has_text = false;
    reader->cell_start = reader->position + 1;
}

/* libcsv's own choice takes a tab for a space, even where tabs separate the cells. */
static int is_space(unsigned char byte) { return byte == ' '; }

/* Reads up to so many rows. Returns false if a quote is out of place. */
static bool read_rows(SheetReader *reader, int most) {
    Sheet *sheet = reader->sheet;
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)sheet->separator);
    csv_set_space_func(&parser, is_space);
    reader->position = reader->cell_start =
        starts_with(sheet->bytes.bytes, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    while (reader->position < sheet->bytes.size && sheet->rows.count < most &&
           csv_parse(&parser, sheet->bytes.bytes + reader->position, 1, end_cell, end_row, reader) == 1)
        reader->position++;
    bool is_read = !csv_error(&parser) && csv_fini(&parser, end_cell, end_row, reader) == 0;
    csv_free(&parser);
    return is_read;
}

/* The one that splits the headings into the most cells. */
static char separator_of(Arena *arena, Bytes bytes) {
    char best = SEPARATORS[0];
    int most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        Sheet trial = {.bytes = bytes, .separator = *separator};
        if (!read_rows(&(SheetReader){.arena = arena, .sheet = &trial}, 1) || !trial.rows.count ||
            trial.rows.items[0].count <= most)
            continue;
        best = *separator;
        most = trial.rows.items[0].count;
    }
    return best;
}

static int line_at(const Sheet *sheet, size_t position) {
    int line = 1;
    for (const char *at = sheet->bytes.bytes; at < sheet->bytes.bytes + position; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return line;
}

int sheet_line(const Sheet *sheet, SheetRow row) { return line_at(sheet, row.items[0].start); }

static void pad_rows(Sheet *sheet, Arena *arena) {
    for (SheetRow *row = sheet->rows.items + 1; row < sheet->rows.items + sheet->rows.count; row++)
        while (row->count < sheet->rows.items[0].count)
            PUSH(arena, *row, ((SheetCell){.text = "", .is_missing = true}));
}

const char *sheet_read(Sheet *sheet, Arena *arena, Bytes bytes) {
    if (strlen(bytes.bytes) < bytes.size)
        return "this is not a CSV file; give the file as it was downloaded, not a spreadsheet's own";
    *sheet = (Sheet){.bytes = bytes, .separator = separator_of(arena, bytes)};
    SheetReader reader = {.arena = arena, .sheet = sheet};
    if (!read_rows(&reader, INT32_MAX))
        return arena_format(arena,
                            "the cell that starts on line %d has a quote out of place, or is cut short",
                            line_at(sheet, reader.cell_start));
    if (sheet->rows.count < 2) return "this lists no students";
    if ((size_t)sheet->rows.count * (size_t)sheet->rows.items[0].count > 2 * bytes.size)
        return "most of its rows are shorter than the headings";
    pad_rows(sheet, arena);
    return NULL;
}

const char *sheet_check_width(const Sheet *sheet, Arena *arena, SheetRow row) {
    SheetRow headings = sheet->rows.items[0];
    int count = row.count;
    while (row.items[count - 1].is_missing) count--;
    return count == headings.count
               ? NULL
               : arena_format(arena, "line %d has %d cells, but the headings on line %d have %d",
                              sheet_line(sheet, row), count, sheet_line(sheet, headings), headings.count);
}

static void write_cell(const Sheet *sheet, SheetCell cell, Buffer *text) {
    size_t length = strlen(cell.replacement);
    if (strchr(cell.replacement, sheet->separator) || strpbrk(cell.replacement, ";\"\r\n") ||
        sheet->bytes.bytes[cell.start] == '"') {
        size_t size = csv_write(NULL, 0, cell.replacement, length);
        csv_write(buffer_extend(text, size), size, cell.replacement, length);
    } else
        buffer_add(text, cell.replacement);
}

void sheet_write(const Sheet *sheet, Buffer *text) {
    size_t copied = 0;
    FOR_EACH (row, sheet->rows)
        FOR_EACH (cell, row) {
            if (!cell.replacement) continue;
            buffer_add_bytes(text, sheet->bytes.bytes + copied, cell.start - copied);
            write_cell(sheet, cell, text);
            copied = cell.end;
        }
    buffer_add(text, sheet->bytes.bytes + copied);
}
