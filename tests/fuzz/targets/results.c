/* What `assay report` reads: a line of results, and after it a file of comments. */
#include "harness/judge/report/comments.h"
#include "tests/fuzz/targets/formats.h"
#include "tests/fuzz/targets/target.h"

static Arena arena;

int fuzz_one(const char *input, size_t size) {
    limit_cpu_time();
    arena_reset(&arena);
    const char *line_end = memchr(input, '\n', size);
    size_t length = line_end ? (size_t)(line_end - input) : size;
    Comments comments = {.by_submission.arena = &arena};
    if (line_end && comments_read(&comments, file_holding((Bytes){line_end, size - length}))) return 0;

    Bytes line = json_of_line(arena_copy(&arena, input, length), length);
    Report report;
    if (!line.size || read_json_head(&arena, line, &report) || read_json(&arena, line, &report)) return 0;
    const Comment *comment = comment_for(&comments, &report);
    if (comment) give_comment(&arena, comment, &report);
    if (!report.title) report.title = "Exercise";
    write_in_every_format(&arena, &report);
    return 0;
}
