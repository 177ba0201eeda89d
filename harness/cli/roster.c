/* `--roster`, as the command line sees it: opening the file, checking it against the other options and the
 * class, and complaining of what is wrong. harness/judge/gradebook/ does the reading, joining and filling in.
 */
#include "harness/cli/roster.h"

#include "harness/judge/intake/whole_file.h"
#include "harness/judge/report/quoting.h"

static bool is_accepted(const Options *options, const char *problem) {
    if (problem) complain("%s: %s", options->roster, plain_line(options->arena, problem, SIZE_MAX));
    return !problem;
}

const Format *roster_format(const Gradebook *book) { return format_named(platform_name(book->platform)); }

static const char *conflicting_format(const Options *options, const Format *own) {
    FOR_EACH (format, options->formats)
        if (format != own && (format->platform != PLATFORM_NONE || !options->out))
            return arena_format(options->arena, "this roster comes back as --format %s, not %s", own->name,
                                format->name);
    return NULL;
}

Gradebook *roster_open(const Options *options) {
    Gradebook *book = NEW(options->arena, Gradebook);
    const char *problem = gradebook_open(book, options->arena, options->roster);
    return is_accepted(options, problem ? problem : conflicting_format(options, roster_format(book))) ? book
                                                                                                      : NULL;
}

bool roster_choose_assignment(const Options *options, Gradebook *book, const char *default_title) {
    const char *title = options->title ? options->title : default_title;
    return book->grade_column != NO_COLUMN ||
           is_accepted(options, choose_canvas_assignment(book, title, options->title != NULL));
}

bool roster_check_class(const Options *options, Gradebook *book) {
    return is_accepted(options, gradebook_check_class(book, options->paths + 1, options->path_count - 1,
                                                      options->grading.layout));
}

bool roster_join(const Options *options, Gradebook *book) {
    return is_accepted(options, gradebook_join(book));
}

/* Canvas would import the unscaled scores just as readily. */
bool roster_may_be_left_out(const Options *options) {
    const Format *canvas = format_named("canvas");
    bool may_write = !options->formats.count;
    FOR_EACH (format, options->formats) may_write |= format == canvas;
    const char *path = path_join(options->arena, options->out, canvas->file_name);
    Bytes earlier = may_write ? read_whole_file(options->arena, path, LARGEST_ROSTER) : (Bytes){0};
    if (!earlier.size || is_unscaled_canvas_table(earlier.bytes)) return true;
    complain("%s holds a gradebook from Canvas: name the export with --roster, or delete that file", path);
    return false;
}
