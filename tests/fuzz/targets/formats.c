#include "tests/fuzz/targets/formats.h"

#include "tests/fuzz/targets/target.h"

void write_in_every_format(Arena *arena, const Report *report) {
    Page page = {.text = {.arena = arena}};
    Report read = {0};
    write_json(&page, report);
    require(!read_json(arena, (Bytes){buffer_text(&page.text), page.text.size}, &read) &&
                read.status == report->status,
            "a report can be read back");
    for (const Format *format = formats; format->name; format++) {
        /* After the first report the HTML format no longer copies its whole page. */
        Output output = {.arena = arena, .count = format->add == add_to_html};
        if (format->add) format->add(&output, &page, report);
    }
}
