/* This writes the results.json that Gradescope reads from an autograder, with the score and an entry for each
 * test of the report's digest. Every text is declared to be plain, so that a student's output cannot become
 * HTML. Gradescope always needs a score, so one that is not final is marked as such in the output. */
#include "harness/judge/report/digest.h"
#include "harness/judge/report/json_writer.h"
#include "harness/judge/report/output.h"

/* Gradescope states no limit. */
enum { ROOM = 400000 };

/* A hidden test is listed under the name that the student's view gives it: Gradescope's own `hidden` would
 * hide the student's total as well. An entry with neither a status nor a score is neither passed nor failed.
 */
static void put_entry(Json *json, const DigestEntry *entry) {
    open_object(json, NULL);
    put_text(json, "name", entry->name);
    if (!entry->needs_person) {
        put_text(json, "status", entry->passed ? "passed" : "failed");
        put_real(json, "score", entry->score);
        put_real(json, "max_score", entry->max_score);
    }
    put_text(json, "output", entry->text);
    close_object(json);
}

/* Unless it is told `text`, Gradescope reads the top-level output as HTML. */
static void put_settings(Json *json) {
    put_text(json, "visibility", "visible");
    put_text(json, "stdout_visibility", "hidden");
    put_text(json, "output_format", "text");
    put_text(json, "test_name_format", "text");
    put_text(json, "test_output_format", "text");
}

/* Gradescope needs a score, so a submission that has none gets the points that are certain so far. */
void add_for_gradescope(Output *output, Page *page, const Report *report) {
    (void)output;
    Json json = json_open(page, append);
    Digest digest = digest_of(json.arena, report, ROOM);
    DigestEntry untested = {has_score(report) ? "Compiles" : "Needs a person", "See the output above.",
                            .max_score = report->max_score, .needs_person = !has_score(report)};
    open_object(&json, NULL);
    put_real(&json, "score", report->score);
    open_object(&json, "extra_data");
    put_text(&json, "status", status_name(report->status));
    close_object(&json);
    put_settings(&json);
    put_text(&json, "output", provisional_overview(json.arena, report, &digest));
    open_array(&json, "tests");
    FOR_EACH (entry, digest.entries) put_entry(&json, &entry);
    if (!digest.entries.count) put_entry(&json, &untested);
    close_array(&json);
    close_object(&json);
    page_end_line(page);
}
