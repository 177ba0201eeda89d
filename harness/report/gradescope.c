/* Gradescope's results.json. */
#include "harness/report/digest.h"
#include "harness/report/output.h"

/* Gradescope states no limit. */
enum { ROOM = 400000 };

/* A hidden test is listed under the name that the student's view gives it: Gradescope's own `hidden` would
 * hide the student's total as well. */
static void add_entry(Buffer *text, const DigestEntry *entry) {
    buffer_add(text, "{\"name\":");
    add_json_string(text, entry->name);
    buffer_format(text, ",\"status\":\"%s\",\"score\":%s,\"max_score\":%s,\"output\":",
                  entry->passed ? "passed" : "failed", points_text(text->arena, entry->score),
                  points_text(text->arena, entry->max_score));
    add_json_string(text, entry->text);
    buffer_add_char(text, '}');
}

/* Gradescope needs a score, so a submission that has none gets 0 and an entry that says why. Unless it is
 * told `text`, it reads the top-level output as HTML. */
void add_for_gradescope(Output *output, Page *page, const Report *report) {
    (void)output;
    Buffer *text = &page->text;
    Digest digest = digest_of(text->arena, report, ROOM);
    DigestEntry untested = {has_score(report) ? "Compiles" : "Needs a person", "See the output above.",
                            .max_score = report->max_score};
    if (!digest.entries.count) PUSH(text->arena, digest.entries, untested);
    buffer_format(text, "{\"score\":%s,\"extra_data\":{\"status\":\"%s\"},",
                  points_text(text->arena, has_score(report) ? report->score : 0),
                  status_name(report->status));
    buffer_add(text, "\"visibility\":\"visible\",\"stdout_visibility\":\"hidden\",\"output_format\":\"text\","
                     "\"test_name_format\":\"text\",\"test_output_format\":\"text\",\"output\":");
    add_json_string(text, digest.overview);
    buffer_add(text, ",\"tests\":[");
    for (int index = 0; index < digest.entries.count; index++) {
        if (index) buffer_add_char(text, ',');
        add_entry(text, &digest.entries.items[index]);
    }
    buffer_add(text, "]}\n");
}
