/* The results.json of a PrairieLearn external grader. */
#include "harness/report/digest.h"
#include "harness/report/output.h"

/* The file may have 1 MB, and JSON's escapes at most double plain text. */
enum { ROOM = 400000 };

static void add_entry(Buffer *text, const DigestEntry *entry) {
    buffer_add(text, "{\"name\":");
    add_json_string(text, entry->name);
    buffer_format(text,
                  ",\"points\":%s,\"max_points\":%s,\"output\":", points_text(text->arena, entry->score),
                  points_text(text->arena, entry->max_score));
    add_json_string(text, entry->text);
    buffer_add_char(text, '}');
}

/* Work that is not `gradable` gets no score and costs no attempt. */
void add_for_prairielearn(Output *output, Page *page, const Report *report) {
    (void)output;
    Buffer *text = &page->text;
    Digest digest = digest_of(text->arena, report, ROOM);
    if (has_score(report))
        buffer_format(text, "{\"gradable\":true,\"score\":%s,", points_text(text->arena, digest.fraction));
    else
        buffer_add(
            text,
            "{\"gradable\":false,\"format_errors\":[\"This submission cannot be graded automatically.\"],");
    buffer_add(text, "\"output\":");
    add_json_string(text, digest.overview);
    buffer_add(text, ",\"tests\":[");
    for (int index = 0; index < digest.entries.count; index++) {
        if (index) buffer_add_char(text, ',');
        add_entry(text, &digest.entries.items[index]);
    }
    buffer_add(text, "]}\n");
}
