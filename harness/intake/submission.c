#include "harness/intake/submission.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

/* No encoding's byte becomes more than this many of UTF-8. */
enum { LARGEST_GROWTH = 4 };
/* What a member counts for at least, so that their number is bounded too. */
enum { SMALLEST_MEMBER = 4096 };

static void refuse(Submission *submission, Status status, const char *problem) {
    if (submission->problem) return;
    submission->problem = problem;
    submission->problem_status = status;
}

static void report_unreadable(Submission *submission, const char *path, Arena *arena) {
    refuse(submission, STATUS_ERROR, arena_format(arena, "%s cannot be read: %m", path));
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
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(options.arena, "%s is not %s text, from byte %zu on", path, options.encoding,
                            text.size - left));
    if (is_open(converter)) iconv_close(converter);
    return (Bytes){start, (size_t)(out - start)};
}

static bool has_room(Submission *submission, const char *name, size_t size, ReadOptions options) {
    if (size > options.largest - submission->size || submission->files.count == MOST_FILES)
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(options.arena, "with %s, the source is over the limit of %zu MB or %d files",
                            name, options.largest >> 20, MOST_FILES));
    return !submission->problem;
}

/* The text is followed by a zero byte. A second copy of a file, such as an IDE leaves, adds nothing. */
static void add_source(Submission *submission, const char *name, Bytes text, ReadOptions options) {
    submission->size += text.size;
    if (options.encoding) text = converted(submission, name, text, options);
    FOR_EACH (file, submission->files)
        if (file.text.size == text.size && memcmp(file.text.bytes, text.bytes, text.size) == 0) return;
    /* Most have one file, and a class from an archive is held all at once. */
    if (!submission->files.capacity)
        submission->files = (SourceFileList){NEW(options.arena, SourceFile), 0, 1};
    PUSH(options.arena, submission->files, ((SourceFile){arena_text(options.arena, name), text}));
}

void submission_add_text(Submission *submission, const char *name, Bytes text, ReadOptions options) {
    if (has_room(submission, name, text.size, options))
        add_source(submission, name, (Bytes){arena_copy(options.arena, text.bytes, text.size), text.size},
                   options);
}

/* A pipe has no size, so this reads to the end, or until there is too much. */
static void add_file(Submission *submission, const char *path, int file, const struct stat *status,
                     ReadOptions options) {
    enum { PIPE_CHUNK = 1 << 16 };
    Buffer text = {.arena = options.arena};
    size_t chunk = S_ISREG(status->st_mode) ? (size_t)status->st_size + 1 : PIPE_CHUNK;
    bool is_whole = false;
    while (has_room(submission, path, text.size ? text.size : (size_t)status->st_size, options) &&
           !is_whole) {
        ssize_t size = read(file, buffer_extend(&text, chunk), chunk);
        if (size < 0) report_unreadable(submission, path, options.arena);
        text.size -= chunk - (size > 0 ? (size_t)size : 0);
        is_whole = size <= 0 || (S_ISREG(status->st_mode) && text.size == (size_t)status->st_size);
    }
    if (!submission->problem) add_source(submission, path, (Bytes){buffer_text(&text), text.size}, options);
}

static bool has_extension(const char *name, const char *extension) {
    return strrchr(name, '.') && strcasecmp(strrchr(name, '.'), extension) == 0;
}

typedef enum { CONTENT_SOURCE, CONTENT_ARCHIVE, CONTENT_OTHER } Content;

/* A jar inside a project is a library, not the student's work. */
static Content content_of(const char *name, ReadOptions options) {
    if (is_archive_name(name))
        return options.archives + options.folders && has_extension(name, ".jar") ? CONTENT_OTHER
                                                                                 : CONTENT_ARCHIVE;
    return !options.needs_java_name ||
                   (has_extension(name, ".java") && strcmp(path_base(name), "module-info.java") != 0)
               ? CONTENT_SOURCE
               : CONTENT_OTHER;
}

static void pass_over(Submission *submission, const char *name, Arena *arena) {
    if (!submission->other_count++) submission->other = arena_text(arena, path_base(name));
}

/* A link could point at the reference, or at another student's work. */
static void refuse_link(Submission *submission, const char *name, Arena *arena) {
    refuse(submission, STATUS_UNSUPPORTED, arena_format(arena, "%s is a link or a device, not a file", name));
}

/* ---- Archives */

static bool may_unpack(Submission *submission, const char *name, size_t size, ReadOptions options) {
    if (size > LARGEST_UNPACKED - submission->unpacked || options.archives > DEEPEST_ARCHIVES)
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(
                   options.arena,
                   "%s is over the limit for archives: %d MB unpacked, %d members, and %d within one another",
                   name, LARGEST_UNPACKED >> 20, LARGEST_UNPACKED / SMALLEST_MEMBER, DEEPEST_ARCHIVES));
    if (!submission->problem) submission->unpacked += size;
    return !submission->problem;
}

static void check_unpacked(Submission *submission, const Unpacker *unpacker, const char *name, Arena *arena) {
    if (unpacker->problem)
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(arena, "%s cannot be unpacked: %s", name, unpacker->problem));
}

static size_t cost_of_member(const Unpacker *unpacker) {
    size_t size = unpacker->size > strlen(unpacker->path) ? unpacker->size : strlen(unpacker->path);
    return size > SMALLEST_MEMBER ? size : SMALLEST_MEMBER;
}

static void add_archive(Submission *submission, const char *path, Bytes bytes, const char *name,
                        ReadOptions options) {
    Unpacker unpacker;
    options.archives++;
    options.needs_java_name = true;
    unpacker_open(&unpacker, path, bytes);
    Arena scratch = {0};
    for (; unpacker_next(&unpacker) && may_unpack(submission, name, cost_of_member(&unpacker), options);
         arena_reset(&scratch))
        if (!path_clutter(unpacker.path))
            submission_add_member(submission, &unpacker, path_join(&scratch, name, unpacker.path), options);
    arena_release(&scratch);
    check_unpacked(submission, &unpacker, name, options.arena);
    unpacker_close(&unpacker);
}

/* libarchive holds a ZIP's whole directory in memory before it gives the first member, so its records are
 * counted first. */
static size_t cost_of_archive(Bytes bytes) {
    static const char signature[] = "PK\1\2";
    size_t members = 0;
    for (const char *at = bytes.bytes;
         at && (at = memmem(at, (size_t)(bytes.bytes + bytes.size - at), signature, strlen(signature))); at++)
        members++;
    return members > LARGEST_UNPACKED / SMALLEST_MEMBER ? members * SMALLEST_MEMBER : bytes.size;
}

/* Only its Java is kept, so a class of large projects costs no more memory than the largest. */
static void add_inner_archive(Submission *submission, Unpacker *unpacker, const char *name,
                              ReadOptions options) {
    Arena scratch = {0};
    size_t room = LARGEST_UNPACKED - submission->unpacked;
    Bytes bytes =
        unpacker->size <= room ? unpacker_read(unpacker, &scratch, room) : (Bytes){NULL, unpacker->size};
    check_unpacked(submission, unpacker, name, options.arena);
    if (may_unpack(submission, name, cost_of_archive(bytes), options))
        add_archive(submission, NULL, bytes, name, options);
    arena_release(&scratch);
}

void submission_add_member(Submission *submission, Unpacker *unpacker, const char *name,
                           ReadOptions options) {
    Content content = content_of(name, options);
    if (path_goes_up(unpacker->path))
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(options.arena, "the path %s leads out of its folder", unpacker->path));
    if (submission->problem || unpacker->kind == MEMBER_FOLDER) return;
    if (content == CONTENT_OTHER)
        pass_over(submission, name, options.arena);
    else if (unpacker->kind == MEMBER_LINK)
        refuse_link(submission, name, options.arena);
    else if (content == CONTENT_ARCHIVE)
        add_inner_archive(submission, unpacker, name, options);
    else if (has_room(submission, name, unpacker->size, options)) {
        Bytes text = unpacker_read(unpacker, options.arena, options.largest - submission->size);
        check_unpacked(submission, unpacker, name, options.arena);
        if (has_room(submission, name, text.size, options)) add_source(submission, name, text, options);
    }
}

/* ---- Files and folders */

static void add_folder(Submission *submission, const char *path, const char *name, ReadOptions options) {
    TextList entries = {0};
    options.needs_java_name = true;
    if (options.folders++ > DEEPEST_FOLDERS)
        refuse(submission, STATUS_UNSUPPORTED,
               arena_format(options.arena, "folders are nested more than %d deep", DEEPEST_FOLDERS));
    else if (!list_folder(options.arena, path, &entries))
        report_unreadable(submission, path, options.arena);
    FOR_EACH (entry, entries) {
        const char *inner = path_join(options.arena, path, entry),
                   *inner_name = path_join(options.arena, name, entry);
        struct stat status;
        if (submission->problem) return;
        if (lstat(inner, &status) != 0)
            report_unreadable(submission, inner, options.arena);
        else if (S_ISDIR(status.st_mode))
            add_folder(submission, inner, inner_name, options);
        else if (content_of(entry, options) == CONTENT_OTHER)
            pass_over(submission, entry, options.arena);
        else if (S_ISREG(status.st_mode))
            submission_add_path(submission, inner, inner_name, options);
        else
            refuse_link(submission, inner_name, options.arena);
    }
}

void submission_add_path(Submission *submission, const char *path, const char *name, ReadOptions options) {
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | (options.refuses_pipes ? O_NONBLOCK : 0));
    Content content = content_of(name, options);
    if (file < 0 || fstat(file, &status) != 0)
        report_unreadable(submission, path, options.arena);
    else if (S_ISDIR(status.st_mode))
        add_folder(submission, path, name, options);
    else if (options.refuses_pipes && !S_ISREG(status.st_mode))
        refuse(submission, STATUS_UNSUPPORTED, arena_format(options.arena, "%s is not a file", path));
    else if (content == CONTENT_OTHER)
        pass_over(submission, name, options.arena);
    else if (content == CONTENT_ARCHIVE)
        add_archive(submission, path, (Bytes){0}, name, options);
    else
        add_file(submission, name, file, &status, options);
    if (file >= 0) close(file);
}

void submission_finish(Submission *submission, Arena *arena) {
    if (submission->files.count) return;
    int more = submission->other_count - 1;
    const char *others = more < 0 ? ""
                                  : arena_format(arena, ", only %s%s", submission->other,
                                                 more ? arena_format(arena, " and %d more", more) : "");
    refuse(submission, STATUS_UNSUPPORTED, arena_format(arena, "there is no .java file%s", others));
}

Submission submission_at(const char *path, ReadOptions options) {
    Submission submission = {.name = arena_text(options.arena, path)};
    submission_add_path(&submission, submission.name, submission.name, options);
    submission_finish(&submission, options.arena);
    return submission;
}
