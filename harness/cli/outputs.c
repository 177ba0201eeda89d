/* This takes a job's reports to each format that was asked for. Each format has a sink, which is standard
 * output, a file or a folder, and is given every report as it comes, in the student's view where that is
 * called for. Files under `--out` are written in a hidden folder and moved into place only when all are
 * whole, so a failed write or a signal leaves no half-written results. */
#include "harness/cli/cli.h"

#include "harness/cli/roster.h"
#include "harness/judge/report/quoting.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_FILE_NAME = 150, FILE_BUFFER_SIZE = 1 << 16 };

typedef struct {
    const Format *format;
    Output output;
    const char *path;
    /* NULL for a folder. */
    FILE *stream;
    bool has_colour, has_own_platform;
} Sink;

struct Outputs {
    const Options *options;
    const char *default_title;
    Arena scratch;
    Staging staging;
    LIST(Sink) sinks;
    /* NULL without a roster. */
    Gradebook *gradebook;
    long count, class_size, count_told;
    double max_score;
    bool shows_progress, lacks_a_score, refuses_roster, has_met[PLATFORM_COUNT];
    /* What could not be written, if anything, and why. */
    const char *failed;
    int failure;
};

static volatile sig_atomic_t stop_signal;

static void note_signal(int signal) { stop_signal = signal; }

/* A second one ends assay at once. Without SA_RESTART, a write to a pipe that no one reads is cut short too.
 */
static void catch_signals(void) {
    const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction catching = {.sa_handler = note_signal, .sa_flags = SA_RESETHAND}, before;
    for (int index = 0; index < COUNT_OF(stops); index++)
        if (sigaction(stops[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(stops[index], &catching, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void check(Outputs *outputs, bool is_written, const Sink *sink) {
    if (is_written || outputs->failed) return;
    outputs->failure = errno;
    outputs->failed = sink && sink->path
                          ? path_join(outputs->options->arena, outputs->options->out, sink->format->file_name)
                      : sink ? "the results"
                             : outputs->options->out;
}

static void add_sink(Outputs *outputs, const Format *format, FILE *stream) {
    Arena *arena = outputs->options->arena;
    bool is_roster = outputs->gradebook && format->platform == outputs->gradebook->platform;
    if (!is_roster && !format->add) return;
    Sink sink = {is_roster ? gradebook_format(outputs->gradebook) : format,
                 {.arena = arena, .state = is_roster ? outputs->gradebook : NULL},
                 stream ? NULL : path_join(arena, outputs->staging.hidden, format->file_name),
                 stream,
                 stream && wants_colour(stream),
                 false};
    FOR_EACH (other, outputs->sinks)
        if (sink.path && other.path && strcmp(sink.path, other.path) == 0) return;
    if (sink.path && format->scope == SCOPE_OF_FOLDER)
        check(outputs, mkdir(sink.path, 0777) == 0, &sink);
    else if (sink.path)
        check(outputs,
              (sink.stream = fopen(sink.path, "we")) &&
                  setvbuf(sink.stream, arena_allocate(arena, FILE_BUFFER_SIZE), _IOFBF, FILE_BUFFER_SIZE) ==
                      0,
              &sink);
    if (!outputs->failed) PUSH(arena, outputs->sinks, sink);
}

/* Which gradebooks are of use is known only as the reports come. */
static void add_default_sinks(Outputs *outputs, Platform platform) {
    if (outputs->has_met[platform]) return;
    outputs->has_met[platform] = true;
    for (const Format *format = formats;
         format->name && outputs->options->out && !outputs->options->formats.count; format++)
        if (format->file_name && format->scope != SCOPE_OF_PLATFORM && format->platform == platform)
            add_sink(outputs, format, NULL);
}

Outputs *outputs_open(const Options *options, const char *default_title) {
    Outputs *outputs = NEW(options->arena, Outputs);
    *outputs = (Outputs){.options = options,
                         .default_title = default_title,
                         .count_told = -1,
                         .shows_progress = !own_option(options, "progress") && isatty(STDERR_FILENO) &&
                                           (options->out || !isatty(STDOUT_FILENO))};
    if (options->roster && !(outputs->gradebook = roster_open(options))) return NULL;
    if (!options->roster && options->out && !roster_may_be_left_out(options)) return NULL;
    catch_signals();
    add_sink(outputs,
             options->out             ? format_named("summary")
             : options->formats.count ? options->formats.items[0]
             : options->roster        ? roster_format(outputs->gradebook)
                                      : format_named("text"),
             stdout);
    if (options->out && !staging_open(&outputs->staging, options->arena, options->out)) {
        complain("nothing can be written in %s: %m", options->out);
        return NULL;
    }
    if (options->out)
        FOR_EACH (format, options->formats) add_sink(outputs, format, NULL);
    if (options->out && options->roster) add_sink(outputs, roster_format(outputs->gradebook), NULL);
    add_default_sinks(outputs, PLATFORM_NONE);
    return outputs;
}

bool outputs_check_roster(Outputs *outputs) {
    Gradebook *book = outputs->gradebook;
    return !book || (roster_choose_assignment(outputs->options, book, outputs->default_title) &&
                     roster_check_class(outputs->options, book));
}

/* The submission's own name, with nothing in it that a shell or a file system would take for more than a
 * name. */
static char *safe_stem(Arena *arena, const Report *report) {
    const char *name = report->sender.platform == PLATFORM_GRADESCOPE ? sender_name(arena, report)
                                                                      : path_base(report->submission);
    Page plain = {.text = {.arena = arena}};
    page_add(&plain, STYLE_PLAIN, *name ? name : "submission");
    char *stem = buffer_text(&plain.text), *extension = report->sender.platform ? NULL : strrchr(stem, '.');
    size_t length =
        extension && extension > stem && (strcasecmp(extension, ".java") == 0 || is_archive_name(stem))
            ? (size_t)(extension - stem)
            : plain.text.size;
    while (length > LONGEST_FILE_NAME || (stem[length] & 0xC0) == 0x80) length--;
    stem[length] = '\0';
    for (unsigned char *at = (unsigned char *)stem; *at; at++)
        if (*at < 0x80 && !isalnum(*at) && ((char *)at == stem || !strchr(".-", *at))) *at = '_';
    return stem;
}

/* Two students may come to one name, and then the later gets its number in the class too. */
static void write_own_file(Outputs *outputs, const Sink *sink, const Report *report, const Page *page) {
    Arena *arena = &outputs->scratch;
    const char *path = path_join(arena, sink->path, safe_stem(arena, report));
    int file = -1;
    while ((file = open(arena_format(arena, "%s.txt", path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) <
               0 &&
           errno == EEXIST)
        path = arena_format(arena, "%s-%ld", path, outputs->count + 1);
    for (size_t done = 0; done < page->text.size && !outputs->failed;) {
        ssize_t size = file < 0 ? -1 : write(file, page->text.bytes + done, page->text.size - done);
        check(outputs, size > 0, sink);
        done += (size_t)size;
    }
    if (file >= 0) check(outputs, close(file) == 0, sink);
}

static void write_page(Outputs *outputs, const Sink *sink, const Page *page) {
    page_print(page, sink->stream);
    check(outputs, !ferror(sink->stream), sink);
}

bool outputs_add(Outputs *outputs, const Report *report) {
    /* Ctrl-C reaches the workers too, so what comes after it may only tell of their end. */
    if (stop_signal) return false;
    Report titled = *report;
    if (report->title && !outputs->count)
        outputs->default_title = arena_text(outputs->options->arena, report->title);
    titled.title = outputs->options->title ? outputs->options->title
                   : report->title         ? report->title
                                           : outputs->default_title;
    /* `assay report` learns the default title only from its first report. */
    outputs->refuses_roster =
        outputs->gradebook &&
        !roster_choose_assignment(outputs->options, outputs->gradebook, outputs->default_title);
    if (outputs->refuses_roster) return false;
    add_default_sinks(outputs, report->sender.platform);
    for (Sink *sink = outputs->sinks.items; sink != outputs->sinks.items + outputs->sinks.count; sink++) {
        Report view = titled;
        Page page = {{.arena = &outputs->scratch}, sink->has_colour};
        sink->has_own_platform |= sink->format->platform == report->sender.platform;
        if (sink->format->scope != SCOPE_OF_CLASS || outputs->options->grading.audience == ASSAY_STUDENT)
            report_for_student(&outputs->scratch, &view, false);
        sink->format->add(&sink->output, &page, &view);
        sink->output.count++;
        if (sink->stream)
            write_page(outputs, sink, &page);
        else
            write_own_file(outputs, sink, &view, &page);
        arena_reset(&outputs->scratch);
    }
    outputs->count++;
    outputs->class_size = report->sender.class_size;
    outputs->max_score = report->max_score;
    outputs->lacks_a_score |= !has_score(report);
    return !outputs->failed && !stop_signal;
}

/* A terminal has one line that is written over, and `--progress` a line for each count. */
static void tell_progress(Outputs *outputs) {
    int parts = outputs->options->grading.shard_count;
    if (!outputs->class_size || outputs->count == outputs->count_told) return;
    outputs->count_told = outputs->count;
    fprintf(stderr, "%s%ld of %s%ld graded%s", outputs->shows_progress ? "\r" : "", outputs->count,
            parts ? "about " : "", outputs->class_size / (parts ? parts : 1),
            outputs->shows_progress ? "" : "\n");
}

bool outputs_pause(Outputs *outputs) {
    if (outputs->shows_progress || own_option(outputs->options, "progress")) tell_progress(outputs);
    check(outputs, fflush(stdout) == 0, outputs->sinks.items);
    return !outputs->failed && !stop_signal;
}

static void finish_sink(Outputs *outputs, Sink *sink) {
    Page page = {{.arena = &outputs->scratch}, sink->has_colour};
    if (sink->format->finish) sink->format->finish(&sink->output, &page);
    if (!sink->stream) return;
    write_page(outputs, sink, &page);
    check(outputs, fflush(sink->stream) == 0, sink);
    if (sink->path) check(outputs, fclose(sink->stream) == 0, sink);
}

/* It follows the summary, unless standard output has the gradebook itself. */
static void tell_of_gradebooks(Outputs *outputs) {
    const Options *options = outputs->options;
    FILE *stream = options->out ? stdout : stderr;
    Page page = page_for(stream, &outputs->scratch);
    if (outputs->gradebook) gradebook_write_summary(outputs->gradebook, &page);
    FOR_EACH (sink, outputs->sinks) {
        if (sink.format->platform != PLATFORM_CANVAS || !sink.has_own_platform) continue;
        page_end_line(&page);
        page_line(&page, STYLE_WARNING,
                  "Canvas does not scale what it imports: the assignment must be worth %s points there.",
                  points_text(&outputs->scratch, outputs->max_score));
        page_line(&page, STYLE_PLAIN,
                  "To have the scores scaled instead, name Canvas's gradebook export with --roster.");
    }
    if (outputs->has_met[PLATFORM_MOODLE] && options->out && !options->formats.count && !outputs->gradebook) {
        page_end_line(&page);
        page_line(&page, STYLE_PLAIN,
                  "For grades to upload to Moodle, name its grading worksheet with --roster.");
    }
    page_print(&page, stream);
}

/* Nothing is ever deleted, so an earlier job's files may lie among this one's. */
static void point_out_leftovers(const Outputs *outputs) {
    const Options *options = outputs->options;
    for (const Format *format = formats; format->name; format++) {
        if (!format->file_name) continue;
        const char *path = path_join(options->arena, options->out, format->file_name);
        bool is_written = false;
        TextList names = {0};
        FOR_EACH (sink, outputs->sinks)
            is_written |= sink.path && strcmp(sink.format->file_name, format->file_name) == 0;
        if (!is_written && format != format_named("json") && access(path, F_OK) == 0)
            complain("%s is not from this job", path);
        if (is_written && list_folder(options->arena, path, &names) && names.count > outputs->count)
            complain("%s also holds %ld files that are not from this job", path,
                     names.count - outputs->count);
    }
}

int outputs_close(Outputs *outputs, int status) {
    const Options *options = outputs->options;
    if (outputs->shows_progress && outputs->class_size) fputs("\r\033[K", stderr);
    if (outputs->gradebook && !status && !stop_signal &&
        (outputs->refuses_roster || !roster_join(options, outputs->gradebook)))
        status = EXIT_WRONG_CALL;
    bool is_whole = !status && !stop_signal;
    for (int index = 1; index < outputs->sinks.count && is_whole; index++)
        finish_sink(outputs, &outputs->sinks.items[index]);
    if (is_whole && !outputs->failed && options->out)
        check(outputs, staging_commit(&outputs->staging, options->arena), NULL);
    if (is_whole && !outputs->failed) finish_sink(outputs, outputs->sinks.items);
    if (is_whole && !outputs->failed) tell_of_gradebooks(outputs);
    FOR_EACH (sink, outputs->sinks)
        if (is_whole && outputs->count && sink.format->platform != PLATFORM_NONE && !sink.has_own_platform)
            complain("--format %s has rows only for that platform's own download, which this is not",
                     sink.format->name);
    staging_discard(&outputs->staging);
    arena_release(&outputs->scratch);
    errno = outputs->failure;
    if (!is_whole && stop_signal) {
        complain("stopped after %ld submissions%s", outputs->count,
                 options->out ? "; no file was written" : "");
        fflush(stdout);
        raise(stop_signal);
    }
    if (outputs->failed)
        complain("%s could not be written: %m", outputs->failed);
    else if (is_whole && options->out)
        printf("\nThe results are in %s\n", options->out);
    if (is_whole && !outputs->failed && options->out && fflush(stdout) == 0) point_out_leftovers(outputs);
    return outputs->failed          ? EXIT_NOT_JUDGED
           : status                 ? status
           : outputs->lacks_a_score ? EXIT_NOT_JUDGED
                                    : EXIT_ALL_PASSED;
}
