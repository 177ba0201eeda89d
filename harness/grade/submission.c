#include "harness/grade/submission.h"

#include <dirent.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* No encoding's byte becomes more than this many of UTF-8. */
enum { LARGEST_GROWTH = 4 };

static void refuse(Submission *submission, Status status, const char *problem) {
    if (submission->problem) return;
    submission->problem = problem;
    submission->problem_status = status;
}

static void report_unreadable(Submission *submission, const char *path, Arena *arena) {
    refuse(submission, STATUS_ERROR, arena_format(arena, "%s cannot be read: %m", path));
}

static int compare_names(const void *first, const void *second) { return strcmp(*(const char *const *)first, *(const char *const *)second); }

bool list_folder(Arena *arena, const char *path, TextList *names) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0) PUSH(arena, *names, arena_copy(arena, entry->d_name, strlen(entry->d_name)));
    closedir(folder);
    if (names->count) qsort(names->items, (size_t)names->count, sizeof *names->items, compare_names);
    return true;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    Buffer path = {.arena = arena};
    buffer_add(&path, folder);
    if (path.size && path.bytes[path.size - 1] != '/') buffer_add_char(&path, '/');
    buffer_add(&path, name);
    return buffer_text(&path);
}

static bool is_open(iconv_t converter) { return (intptr_t)converter != -1; }

bool encoding_is_known(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    return is_open(converter) && iconv_close(converter) == 0;
}

static Bytes converted(Submission *submission, const char *path, Bytes text, ReadOptions options) {
    size_t room = text.size * LARGEST_GROWTH, left = text.size;
    char *start = arena_allocate(options.arena, room + 1), *out = start, *in = (char *)text.bytes;
    iconv_t converter = iconv_open("UTF-8", options.encoding);
    if (!is_open(converter) || iconv(converter, &in, &left, &out, &room) == (size_t)-1)
        refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "%s is not %s text, from byte %zu on", path, options.encoding, text.size - left));
    if (is_open(converter)) iconv_close(converter);
    return (Bytes){start, (size_t)(out - start)};
}

static bool has_room(Submission *submission, const char *name, size_t size, ReadOptions options) {
    if (size > options.largest - submission->size || submission->files.count == MOST_FILES)
        refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "with %s, the source is over the limit of %zu MB or %d files", name, options.largest >> 20, MOST_FILES));
    return !submission->problem;
}

/* The text is followed by a zero byte. */
static void add_source(Submission *submission, const char *name, Bytes text, ReadOptions options) {
    submission->size += text.size;
    PUSH(options.arena, submission->files, ((SourceFile){name, options.encoding ? converted(submission, name, text, options) : text}));
}

void submission_add_text(Submission *submission, const char *name, Bytes text, ReadOptions options) {
    if (has_room(submission, name, text.size, options))
        add_source(submission, arena_copy(options.arena, name, strlen(name)), (Bytes){arena_copy(options.arena, text.bytes, text.size), text.size}, options);
}

/* A pipe has no size, so this reads to the end, or until there is too much. */
static void add_file(Submission *submission, const char *path, int file, const struct stat *status, ReadOptions options) {
    enum { PIPE_CHUNK = 1 << 16 };
    Buffer text = {.arena = options.arena};
    size_t chunk = S_ISREG(status->st_mode) ? (size_t)status->st_size + 1 : PIPE_CHUNK;
    bool is_whole = false;
    while (has_room(submission, path, text.size ? text.size : (size_t)status->st_size, options) && !is_whole) {
        ssize_t size = read(file, buffer_extend(&text, chunk), chunk);
        if (size < 0) report_unreadable(submission, path, options.arena);
        text.size -= chunk - (size > 0 ? (size_t)size : 0);
        is_whole = size <= 0 || (S_ISREG(status->st_mode) && text.size == (size_t)status->st_size);
    }
    if (!submission->problem) add_source(submission, path, (Bytes){buffer_text(&text), text.size}, options);
}

static bool is_java_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".java") == 0 && strcmp(name, "module-info.java") != 0;
}

/* Links are not followed inside a submission: one could point at the reference, or at another student's work. */
static void add_folder(Submission *submission, const char *path, int depth, ReadOptions options) {
    TextList names = {0};
    if (depth > DEEPEST_FOLDERS) refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "folders are nested more than %d deep", DEEPEST_FOLDERS));
    else if (!list_folder(options.arena, path, &names)) report_unreadable(submission, path, options.arena);
    FOR_EACH(name, names) {
        const char *inner = path_join(options.arena, path, name);
        struct stat status;
        if (submission->problem) return;
        if (lstat(inner, &status) != 0) report_unreadable(submission, inner, options.arena);
        else if (S_ISDIR(status.st_mode)) add_folder(submission, inner, depth + 1, options);
        else if (is_java_name(name) && S_ISREG(status.st_mode)) submission_add_path(submission, inner, options);
        else if (is_java_name(name)) refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "%s is a link or a device, not a file", inner));
    }
}

void submission_add_path(Submission *submission, const char *path, ReadOptions options) {
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | (options.refuses_pipes ? O_NONBLOCK : 0)), count = submission->files.count;
    if (file < 0 || fstat(file, &status) != 0) report_unreadable(submission, path, options.arena);
    else if (S_ISDIR(status.st_mode)) add_folder(submission, path, 0, options);
    else if (options.refuses_pipes && !S_ISREG(status.st_mode)) refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "%s is not a file", path));
    else add_file(submission, path, file, &status, options);
    if (file >= 0) close(file);
    if (submission->files.count == count) refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "%s holds no .java file", path));
}
