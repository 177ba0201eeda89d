/* This writes the JSON that CodeRunner reads from a combinator template grader: the fraction earned, an
 * overview, and a table with a row for each test of the report's digest. CodeRunner takes any key that it
 * does not know for an error, so nothing else is added. */
#include "harness/judge/report/digest.h"
#include "harness/judge/report/json_writer.h"
#include "harness/judge/report/output.h"

/* Jobe allows 2 MB of output, and HTML's escapes make plain text at most six times as long. */
enum { ROOM = 300000 };

static const char *preformatted(Arena *arena, const char *plain) {
    Buffer html = {.arena = arena};
    buffer_add(&html, "<pre>");
    add_markup(&html, plain);
    buffer_add(&html, "</pre>");
    return buffer_text(&html);
}

static void put_row(Json *json, const DigestEntry *entry, bool has_marks) {
    open_array(json, NULL);
    if (has_marks) put_item(json, entry->passed);
    put_word(json, entry->name);
    put_word(json, entry_points(json->arena, entry));
    put_word(json, entry->text);
    close_array(json);
}

/* CodeRunner escapes a table's cells itself, and draws `iscorrect` as ticks and crosses. It has no
 * third sign, so where a test needs a person that column is left out. */
static void put_table(Json *json, const Digest *digest, bool has_marks) {
    static const char *const headings[] = {"iscorrect", "Test", "Points", "Details"};
    open_array(json, "testresults");
    open_array(json, NULL);
    for (int index = has_marks ? 0 : 1; index < COUNT_OF(headings); index++) put_word(json, headings[index]);
    close_array(json);
    FOR_EACH (entry, digest->entries) put_row(json, &entry, has_marks);
    close_array(json);
}

/* CodeRunner needs a fraction, so a submission without a score gets the points that are certain so far, and a
 * note for the staff. */
void add_for_coderunner(Output *output, Page *page, const Report *report) {
    (void)output;
    Json json = json_open(page, append);
    Digest digest = digest_of(json.arena, report, ROOM);
    open_object(&json, NULL);
    put_real(&json, "fraction", digest.fraction);
    put_text(&json, "prologuehtml",
             preformatted(json.arena, provisional_overview(json.arena, report, &digest)));
    if (!has_score(report))
        put_text(&json, "instructorhtml",
                 "<p>assay could not grade all of this. Its mark is not final: set it by hand.</p>");
    if (digest.entries.count) put_table(&json, &digest, has_score(report));
    close_object(&json);
    page_end_line(page);
}
