/* This goes through an archive's members one at a time with libarchive, and reads those that are wanted into
 * memory, up to a limit. Nothing is written to disk. libarchive gets its bytes through the callbacks here, so
 * that it sees a ZIP's headers as they were mended. An archive that is cut short is reported, and does not
 * just end early. */
#include "harness/judge/intake/unpacker.h"

#include "harness/judge/intake/libarchive.h"

#include <errno.h>
#include <stdio.h>

enum { LARGEST_READ = 64 << 10 };

static const char CUT_SHORT[] = "its end is missing or damaged, as when a download is cut short";

bool is_archive_name(const char *name) {
    static const char *const extensions[] = {".zip", ".jar", ".7z",  ".rar", ".tar",
                                             ".tgz", ".gz",  ".bz2", ".xz"};
    const char *dot = strrchr(name, '.');
    for (int index = 0; dot && index < COUNT_OF(extensions); index++)
        if (strcasecmp(dot, extensions[index]) == 0) return true;
    return false;
}

static void note_problem(Unpacker *unpacker) {
    const char *problem = libarchive.error_string(unpacker->archive);
    unpacker->problem = problem ? problem : "it is damaged";
}

static la_ssize_t read_block(struct archive *archive, void *state, const void **block) {
    Unpacker *unpacker = state;
    long size =
        archive_bytes_read(&unpacker->bytes, unpacker->position, unpacker->block, sizeof unpacker->block);
    if (size < 0) libarchive.set_error(archive, errno, "%s", strerror(errno));
    unpacker->position += size > 0 ? (size_t)size : 0;
    *block = unpacker->block;
    return size;
}

static la_int64_t seek(struct archive *archive, void *state, la_int64_t offset, int whence) {
    Unpacker *unpacker = state;
    (void)archive;
    offset += (la_int64_t)(whence == SEEK_END   ? unpacker->bytes.size
                           : whence == SEEK_CUR ? unpacker->position
                                                : 0);
    if (offset < 0) return ARCHIVE_FATAL;
    unpacker->position = (size_t)offset;
    return offset;
}

/* Stops at the end, so that libarchive notices a member that is cut short. */
static la_int64_t skip(struct archive *archive, void *state, la_int64_t wanted) {
    Unpacker *unpacker = state;
    (void)archive;
    size_t left = unpacker->position < unpacker->bytes.size ? unpacker->bytes.size - unpacker->position : 0;
    size_t skipped = (size_t)wanted < left ? (size_t)wanted : left;
    unpacker->position += skipped;
    return (la_int64_t)skipped;
}

/* Where libarchive was built without a filter, it warns, and would run a program in its place. */
static bool add_formats(struct archive *archive) {
    int (*const supports[])(struct archive *) = {
        libarchive.read_support_filter_gzip, libarchive.read_support_filter_bzip2,
        libarchive.read_support_filter_xz,   libarchive.read_support_format_zip,
        libarchive.read_support_format_tar,  libarchive.read_support_format_7zip,
        libarchive.read_support_format_rar,  libarchive.read_support_format_rar5};
    for (int index = 0; index < COUNT_OF(supports); index++)
        if (supports[index](archive) != ARCHIVE_OK) return false;
    /* Otherwise the members after a block of zeros would be lost without a word. */
    return libarchive.read_set_options(archive, "tar:read_concatenated_archives") == ARCHIVE_OK;
}

static void start_reading(Unpacker *unpacker) {
    unpacker->problem = NULL;
    libarchive.read_set_seek_callback(unpacker->archive, seek);
    if (!mend_zip(&unpacker->bytes))
        unpacker->problem = CUT_SHORT;
    else if (libarchive.read_open2(unpacker->archive, unpacker, NULL, read_block, skip, NULL) != ARCHIVE_OK)
        note_problem(unpacker);
}

void unpacker_open(Unpacker *unpacker, const char *path, Bytes bytes) {
    *unpacker = (Unpacker){.archive = libarchive_load() ? libarchive.read_new() : NULL,
                           .problem = "libarchive is not installed"};
    if (!unpacker->archive) return;
    /* It gives names in the locale's encoding. */
    unpacker->own_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    unpacker->outer_locale = uselocale(unpacker->own_locale);
    if (!archive_bytes_open(&unpacker->bytes, path, bytes))
        unpacker->problem = strerror(errno);
    else if (!add_formats(unpacker->archive))
        unpacker->problem = "libarchive was built without some of its formats";
    else
        start_reading(unpacker);
}

/* A whole tar file ends with blocks of zeros, but libarchive is content with none. */
static bool is_tar_cut(struct archive *archive) {
    return (libarchive.format(archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
           libarchive.filter_bytes(archive, 0) == libarchive.read_header_position(archive);
}

bool unpacker_next(Unpacker *unpacker) {
    struct archive_entry *entry = NULL;
    if (unpacker->problem && !unpacker->path) return false;
    int result = libarchive.read_next_header(unpacker->archive, &entry);
    unpacker->problem = unpacker->path = NULL;
    if (result == ARCHIVE_EOF && is_tar_cut(unpacker->archive)) unpacker->problem = CUT_SHORT;
    if (result == ARCHIVE_EOF) return false;
    const char *path =
        result == ARCHIVE_OK || result == ARCHIVE_WARN ? libarchive.entry_pathname(entry) : NULL;
    if (!path) {
        note_problem(unpacker);
        return false;
    }
    while (path[0] == '/' || (path[0] == '.' && path[1] == '/')) path++;
    mode_t type = libarchive.entry_filetype(entry);
    unpacker->path = path;
    unpacker->kind = type == AE_IFDIR                                        ? MEMBER_FOLDER
                     : type == AE_IFREG && !libarchive.entry_hardlink(entry) ? MEMBER_FILE
                                                                             : MEMBER_LINK;
    unpacker->size = (size_t)libarchive.entry_size(entry);
    unpacker->has_size = libarchive.entry_size_is_set(entry);
    return true;
}

Bytes unpacker_read(Unpacker *unpacker, Arena *arena, size_t limit) {
    Buffer contents = {.arena = arena};
    la_ssize_t size = 1;
    if (archive_bytes_follow_damage(&unpacker->bytes,
                                    (size_t)libarchive.filter_bytes(unpacker->archive, 0))) {
        unpacker->problem = "its header is damaged";
        return (Bytes){"", 0};
    }
    /* With room for the one byte too many, the buffer never has to be copied. */
    if (unpacker->size <= limit)
        contents = (Buffer){arena, arena_allocate(arena, unpacker->size + 2), 0, unpacker->size + 2};
    bool is_held_to_claim = unpacker->has_size && unpacker->size < limit;
    if (is_held_to_claim) limit = unpacker->size;
    while (contents.size <= limit && size > 0) {
        size_t wanted = limit - contents.size < LARGEST_READ ? limit - contents.size + 1 : LARGEST_READ;
        size = libarchive.read_data(unpacker->archive, buffer_extend(&contents, wanted), wanted);
        contents.size -= wanted - (size > 0 ? (size_t)size : 0);
    }
    if (size < 0)
        note_problem(unpacker);
    else if (is_held_to_claim && contents.size > limit)
        unpacker->problem = "it is larger than the archive says";
    return (Bytes){buffer_text(&contents), contents.size};
}

void unpacker_close(Unpacker *unpacker) {
    if (!unpacker->archive) return;
    libarchive.read_free(unpacker->archive);
    archive_bytes_close(&unpacker->bytes);
    uselocale(unpacker->outer_locale);
    if (unpacker->own_locale) freelocale(unpacker->own_locale);
}
