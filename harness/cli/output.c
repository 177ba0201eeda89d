/* The commands share these functions for speaking to the person at the terminal. They decide whether to use
 * colour, print complaints on standard error, and turn a report's status into an exit status. Complaints are
 * counted, so a command can read all its options and then ask once whether any was wrong. */
#include "harness/cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

Page page_for(FILE *stream, Arena *arena) { return (Page){{.arena = arena}, wants_colour(stream)}; }

void page_print(const Page *page, FILE *stream) {
    if (page->text.size) fwrite(page->text.bytes, 1, page->text.size, stream);
}

void print_problems(Arena *arena, const Report *report) {
    Page page = page_for(stderr, arena);
    write_problems(&page, report);
    page_print(&page, stderr);
}

static int complaint_count;

bool has_complained(void) { return complaint_count > 0; }

int complain(const char *format, ...) {
    complaint_count++;
    va_list arguments;
    va_start(arguments, format);
    fputs("assay: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return EXIT_WRONG_CALL;
}

int out_of_memory(void) {
    enum { SPARE_WORDS = 128 };
    static long spare[SPARE_WORDS];
    Arena arena = {0};
    memset(spare, 0, sizeof spare);
    arena_adopt(&arena, spare, sizeof spare);
    complain("%s", describe_shortage(&arena, SHORTAGE_MEMORY));
    return EXIT_NOT_JUDGED;
}

ExitStatus exit_status_for(Status status) {
    return status == STATUS_PASSED          ? EXIT_ALL_PASSED
           : status <= STATUS_COMPILE_ERROR ? EXIT_CODE_FAILED
                                            : EXIT_NOT_JUDGED;
}
