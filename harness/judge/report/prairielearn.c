/* This writes the results.json that PrairieLearn reads from an external grader, with an entry for each test
 * of the report's digest. The score is a fraction of the full points. A submission that needs a person is
 * marked as not gradable, and so gets no score at all. */
#include "harness/judge/report/digest.h"
#include "harness/judge/report/json_writer.h"
#include "harness/judge/report/output.h"

/* The file may have 1 MB, and JSON's escapes at most double plain text. */
enum { ROOM = 400000 };

/* PrairieLearn draws a test with 0 of 0 points as neither passed nor failed. */
static void put_entry(Json *json, const DigestEntry *entry) {
    open_object(json, NULL);
    put_text(json, "name", entry->name);
    put_real(json, "points", entry->score);
    put_real(json, "max_points", entry->needs_person ? entry->score : entry->max_score);
    put_text(json, "output", entry->text);
    close_object(json);
}

/* Work that is not `gradable` gets no score and costs no attempt. PrairieLearn escapes all these texts
 * itself. */
void add_for_prairielearn(Output *output, Page *page, const Report *report) {
    (void)output;
    Json json = json_open(page, append);
    Digest digest = digest_of(json.arena, report, ROOM);
    open_object(&json, NULL);
    put_flag(&json, "gradable", has_score(report));
    if (has_score(report))
        put_real(&json, "score", digest.fraction);
    else
        put_text(&json, "format_errors", "This submission cannot be graded automatically.");
    put_text(&json, "output", digest.overview);
    open_array(&json, "tests");
    FOR_EACH (entry, digest.entries) put_entry(&json, &entry);
    close_array(&json);
    close_object(&json);
    page_end_line(page);
}
