#include "harness/intake/unpacker.h"

#include "harness/intake/libarchive.h"

#include <endian.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 4096, LARGEST_READ = 64 << 10 };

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

/* ---- ZIP files that are cut short. libarchive reads such a one as far as it goes or, worse, takes a ZIP
 * inside it for the whole, and either way students would be lost. The offsets are those of PKWARE's
 * APPNOTE, 4.3.15 and 4.3.16. */

enum {
    SIGNATURE_SIZE = 4,
    END_SIZE = 22,
    DIRECTORY_SIZE_AT = 12,
    DIRECTORY_START_AT = 16,
    LOCATOR_SIZE = 20,
    LOCATED_AT = 8,
    ZIP64_END_SIZE = 56,
    LONGEST_TAIL = (1 << 16) + END_SIZE + LOCATOR_SIZE
};

static size_t number_at(const char *bytes, size_t size) {
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return le64toh(number);
}

/* Whether the tail holds an end record that stands where it says that it does. */
static bool has_own_end(Bytes tail, size_t tail_start) {
    for (size_t after = tail.size; after >= END_SIZE; after--) {
        const char *end = tail.bytes + after - END_SIZE;
        size_t place = tail_start + after - END_SIZE;
        if (memcmp(end, "PK\5\6", SIGNATURE_SIZE) != 0) continue;
        if (number_at(end + DIRECTORY_START_AT, sizeof(uint32_t)) +
                number_at(end + DIRECTORY_SIZE_AT, sizeof(uint32_t)) ==
            place)
            return true;
        const char *locator = after >= END_SIZE + LOCATOR_SIZE ? end - LOCATOR_SIZE : NULL;
        if (locator && memcmp(locator, "PK\6\7", SIGNATURE_SIZE) == 0 &&
            number_at(locator + LOCATED_AT, sizeof(uint64_t)) + ZIP64_END_SIZE + LOCATOR_SIZE == place)
            return true;
    }
    return false;
}

static bool starts_zip(const char *bytes) { return memcmp(bytes, "PK\3\4", SIGNATURE_SIZE) == 0; }

static size_t start_of_tail(size_t size) { return size > LONGEST_TAIL ? size - LONGEST_TAIL : 0; }

static bool are_bytes_cut(Bytes bytes) {
    size_t start = start_of_tail(bytes.size);
    return bytes.size >= SIGNATURE_SIZE && starts_zip(bytes.bytes) &&
           !has_own_end((Bytes){bytes.bytes + start, bytes.size - start}, start);
}

static bool is_file_cut(const char *path) {
    char tail[LONGEST_TAIL];
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool is_zip = file >= 0 && fstat(file, &status) == 0 &&
                  pread(file, tail, SIGNATURE_SIZE, 0) == SIGNATURE_SIZE && starts_zip(tail);
    size_t start = is_zip ? start_of_tail((size_t)status.st_size) : 0;
    ssize_t size = is_zip ? pread(file, tail, sizeof tail, (off_t)start) : -1;
    if (file >= 0) close(file);
    return size >= 0 && !has_own_end((Bytes){tail, (size_t)size}, start);
}

/* ---- Members */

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

void unpacker_open(Unpacker *unpacker, const char *path, Bytes bytes) {
    *unpacker = (Unpacker){.archive = libarchive_load() ? libarchive.read_new() : NULL,
                           .problem = "libarchive is not installed"};
    if (!unpacker->archive) return;
    /* It gives names in the locale's encoding. */
    unpacker->own_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    unpacker->outer_locale = uselocale(unpacker->own_locale);
    unpacker->problem = "libarchive was built without some of its formats";
    if (!add_formats(unpacker->archive)) return;
    int result = path ? libarchive.read_open_filename(unpacker->archive, path, BLOCK_SIZE)
                      : libarchive.read_open_memory(unpacker->archive, bytes.bytes, bytes.size);
    unpacker->problem = NULL;
    if (path ? is_file_cut(path) : are_bytes_cut(bytes))
        unpacker->problem = CUT_SHORT;
    else if (result != ARCHIVE_OK)
        note_problem(unpacker);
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
    uselocale(unpacker->outer_locale);
    if (unpacker->own_locale) freelocale(unpacker->own_locale);
}
