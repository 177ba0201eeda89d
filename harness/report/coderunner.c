/* The outcome of a CodeRunner combinator template grader. Any key that CodeRunner does not know is an error.
 */
#include "harness/report/digest.h"
#include "harness/report/output.h"

/* Jobe allows 2 MB of output, and HTML's escapes make plain text at most six times as long. */
enum { ROOM = 300000 };

static void add_preformatted(Buffer *text, const char *plain) {
    Buffer html = {.arena = text->arena};
    buffer_add(&html, "<pre>");
    add_markup(&html, plain);
    buffer_add(&html, "</pre>");
    add_json_string(text, buffer_text(&html));
}

/* CodeRunner escapes a table's cells itself. */
static void add_table(Buffer *text, const Digest *digest) {
    buffer_add(text, ",\"testresults\":[[\"iscorrect\",\"Test\",\"Points\",\"Details\"]");
    FOR_EACH (entry, digest->entries) {
        buffer_format(text, ",[%d,", entry.passed);
        add_json_string(text, entry.name);
        buffer_format(text, ",\"%s of %s\",", points_text(text->arena, entry.score),
                      points_text(text->arena, entry.max_score));
        add_json_string(text, entry.text);
        buffer_add_char(text, ']');
    }
    buffer_add_char(text, ']');
}

/* CodeRunner needs a fraction, so a submission without a score gets 0 and a note for the staff. */
void add_for_coderunner(Output *output, Page *page, const Report *report) {
    (void)output;
    Buffer *text = &page->text;
    Digest digest = digest_of(text->arena, report, ROOM);
    buffer_format(text, "{\"fraction\":%s,\"prologuehtml\":",
                  points_text(text->arena, has_score(report) ? digest.fraction : 0));
    add_preformatted(text, digest.overview);
    if (!has_score(report))
        buffer_add(text, ",\"instructorhtml\":\"<p>assay could not grade this. Replace its 0 by hand.</p>\"");
    if (digest.entries.count) add_table(text, &digest);
    buffer_add(text, "}\n");
}
