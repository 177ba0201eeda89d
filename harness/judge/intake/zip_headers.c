/* What libarchive gets wrong about a faulty ZIP, where students would be lost by it.
 *
 * It reads a ZIP that is cut short as far as it goes or, worse, takes a ZIP inside it for the whole. So the
 * end record is checked first. It also gives up on the whole ZIP at one member whose header is damaged, or
 * whose name claims to be UTF-8 and is not. The directory at the ZIP's end lists every member again, so each
 * header is checked against that, and a faulty one is patched. The offsets are those of PKWARE's
 * APPNOTE, 4.3. */
#include "harness/judge/intake/archive_bytes.h"

#include "harness/judge/intake/submission.h"

#include <endian.h>
#include <stdlib.h>

enum { SIGNATURE_SIZE = 4, SHORT = 2, LONG = 4, LONG_64 = 8, LARGEST_FIELD = 1 << 16 };
enum { END_SIZE = 22, DIRECTORY_SIZE_AT = 12, DIRECTORY_START_AT = 16 };
enum {
    LOCATOR_SIZE = 20,
    LOCATED_AT = 8,
    END_64_SIZE = 56,
    DIRECTORY_64_SIZE_AT = 40,
    DIRECTORY_64_START_AT = 48
};
enum { LONGEST_TAIL = LARGEST_FIELD + END_SIZE + LOCATOR_SIZE + END_64_SIZE };
/* A member's record in the directory. Its name, extra fields and comment follow it, in that order. */
enum {
    RECORD_SIZE = 46,
    RECORD_NAME_SIZE_AT = 28,
    RECORD_EXTRA_SIZE_AT = 30,
    RECORD_COMMENT_SIZE_AT = 32,
    RECORD_START_AT = 42
};
/* A member's own header. Its name and extra fields follow it. */
enum { HEADER_SIZE = 30, FLAGS_AT = 6, NAME_SIZE_AT = 26, EXTRA_SIZE_AT = 28 };
enum { FLAG_SIZES_ELSEWHERE = 1 << 3, FLAG_UTF8 = 1 << 11 };

/* An extra field is an id, a size and that many bytes. One kind holds the name again, in UTF-8. */
enum { FIELD_HEAD_SIZE = 4, UNICODE_NAME_FIELD = 0x7075, UNICODE_NAME_AT = 9 };

static const char HEADER_SIGNATURE[] = "PK\3\4";

static size_t number_at(const char *bytes, size_t size) {
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return le64toh(number);
}

static void set_short(char *bytes, size_t number) {
    memcpy(bytes, &(uint16_t){htole16((uint16_t)number)}, SHORT);
}

static bool is_signed(const char *bytes, const char *signature) {
    return memcmp(bytes, signature, SIGNATURE_SIZE) == 0;
}

static bool read_all(const ArchiveBytes *archive, size_t start, char *into, size_t size) {
    return archive_bytes_read(archive, start, into, size) == (long)size;
}

/* ---- The directory */

typedef struct {
    size_t start, size;
} Directory;

/* Whether this is an end record that stands where it says that it does. `before` bytes of the tail precede
 * it. */
static bool read_end(const char *end, size_t before, size_t place, Directory *directory) {
    if (!is_signed(end, "PK\5\6")) return false;
    *directory =
        (Directory){number_at(end + DIRECTORY_START_AT, LONG), number_at(end + DIRECTORY_SIZE_AT, LONG)};
    if (directory->start + directory->size == place) return true;
    if (before < LOCATOR_SIZE + END_64_SIZE) return false;
    const char *locator = end - LOCATOR_SIZE, *end_64 = locator - END_64_SIZE;
    *directory = (Directory){number_at(end_64 + DIRECTORY_64_START_AT, LONG_64),
                             number_at(end_64 + DIRECTORY_64_SIZE_AT, LONG_64)};
    return is_signed(locator, "PK\6\7") &&
           number_at(locator + LOCATED_AT, LONG_64) + END_64_SIZE + LOCATOR_SIZE == place;
}

static bool find_directory(const ArchiveBytes *archive, Directory *directory) {
    char tail[LONGEST_TAIL];
    size_t size = archive->size < LONGEST_TAIL ? archive->size : LONGEST_TAIL, start = archive->size - size;
    if (!read_all(archive, start, tail, size)) return false;
    for (; size >= END_SIZE; size--)
        if (read_end(tail + size - END_SIZE, size - END_SIZE, start + size - END_SIZE, directory))
            return true;
    return false;
}

/* ---- A member's header */

/* Some tools write the two copies of a name in different encodings, or with different slashes. */
static bool is_same_name(const char *name, Bytes listed) {
    for (size_t index = 0; index < listed.size; index++) {
        char one = name[index], other = listed.bytes[index];
        bool are_slashes = (one == '/' && other == '\\') || (one == '\\' && other == '/');
        if (one != other && !(one & other & 0x80) && !are_slashes) return false;
    }
    return true;
}

static size_t size_of_field(const char *field) { return FIELD_HEAD_SIZE + number_at(field + SHORT, SHORT); }

/* A few zeros may follow the last. */
static bool are_fields_whole(const char *fields, size_t size) {
    size_t at = 0;
    while (at + FIELD_HEAD_SIZE <= size) at += size_of_field(fields + at);
    return at <= size && number_at(fields + at, size - at) == 0;
}

/* `header` has room for the largest. */
static bool read_header(const ArchiveBytes *archive, size_t start, Bytes name, char *header) {
    size_t size = HEADER_SIZE + name.size;
    if (!read_all(archive, start, header, size) || !is_signed(header, HEADER_SIGNATURE) ||
        number_at(header + NAME_SIZE_AT, SHORT) != name.size || !is_same_name(header + HEADER_SIZE, name))
        return false;
    size_t extra = number_at(header + EXTRA_SIZE_AT, SHORT);
    return !extra ||
           (read_all(archive, start + size, header + size, extra) && are_fields_whole(header + size, extra));
}

/* The least that lets libarchive name the member and go on to the next. */
static void write_stand_in(char *header, Bytes name) {
    memset(header, 0, HEADER_SIZE);
    memcpy(header, HEADER_SIGNATURE, SIGNATURE_SIZE);
    set_short(header + FLAGS_AT, FLAG_SIZES_ELSEWHERE);
    set_short(header + NAME_SIZE_AT, name.size);
    memcpy(header + HEADER_SIZE, name.bytes, name.size);
}

/* Without the flag, libarchive takes a name's bytes as they are. Returns whether it was there in error. */
static bool clear_false_utf8_flag(char *header, size_t name_size) {
    size_t flags = number_at(header + FLAGS_AT, SHORT);
    set_short(header + FLAGS_AT, flags & ~(size_t)FLAG_UTF8);
    return (flags & FLAG_UTF8) && !is_utf8((Bytes){header + HEADER_SIZE, name_size});
}

/* libarchive passes over a field whose id it does not know. */
static void hide_false_unicode_name(ArchiveBytes *archive, size_t start, const char *header,
                                    PatchList *patches) {
    size_t at = HEADER_SIZE + number_at(header + NAME_SIZE_AT, SHORT),
           end = at + number_at(header + EXTRA_SIZE_AT, SHORT);
    while (at + FIELD_HEAD_SIZE <= end && number_at(header + at, SHORT) != UNICODE_NAME_FIELD)
        at += size_of_field(header + at);
    size_t size = at + FIELD_HEAD_SIZE <= end ? size_of_field(header + at) : 0;
    if (size > UNICODE_NAME_AT && !is_utf8((Bytes){header + at + UNICODE_NAME_AT, size - UNICODE_NAME_AT}))
        PUSH(&archive->arena, *patches, ((Patch){start + at, {"\xFF\xFF", SHORT}, false}));
}

static void check_member(ArchiveBytes *archive, size_t start, Bytes name, char *header, PatchList *patches) {
    size_t size = HEADER_SIZE + name.size;
    bool is_damaged = !read_header(archive, start, name, header);
    if (is_damaged) write_stand_in(header, name);
    if (is_damaged || clear_false_utf8_flag(header, name.size))
        PUSH(&archive->arena, *patches,
             ((Patch){start, {arena_copy(&archive->arena, header, size), size}, is_damaged}));
    hide_false_unicode_name(archive, start, header, patches);
}

static int by_start(const void *first, const void *second) {
    size_t one = ((const Patch *)first)->start, other = ((const Patch *)second)->start;
    return (one > other) - (one < other);
}

/* A member past 4 GB has its start in an extra field, and is left to libarchive. */
static void check_members(ArchiveBytes *archive, Bytes records, Arena *scratch) {
    char *header = arena_allocate(scratch, HEADER_SIZE + 2 * LARGEST_FIELD);
    PatchList patches = {0};
    for (size_t at = 0; at + RECORD_SIZE <= records.size && is_signed(records.bytes + at, "PK\1\2");) {
        const char *record = records.bytes + at;
        Bytes name = {record + RECORD_SIZE, number_at(record + RECORD_NAME_SIZE_AT, SHORT)};
        size_t start = number_at(record + RECORD_START_AT, LONG);
        at += RECORD_SIZE + name.size + number_at(record + RECORD_EXTRA_SIZE_AT, SHORT) +
              number_at(record + RECORD_COMMENT_SIZE_AT, SHORT);
        if (at <= records.size && start != UINT32_MAX) check_member(archive, start, name, header, &patches);
    }
    if (patches.count) qsort(patches.items, (size_t)patches.count, sizeof(Patch), by_start);
    archive->patches = patches;
}

bool mend_zip(ArchiveBytes *archive) {
    char opening[SIGNATURE_SIZE];
    Directory directory;
    if (!find_directory(archive, &directory))
        return !read_all(archive, 0, opening, SIGNATURE_SIZE) || !is_signed(opening, HEADER_SIGNATURE);
    if (directory.size > archive->size || directory.size > LARGEST_UNPACKED) return true;
    Arena scratch = {0};
    char *records = arena_allocate(&scratch, directory.size + 1);
    if (read_all(archive, directory.start, records, directory.size))
        check_members(archive, (Bytes){records, directory.size}, &scratch);
    arena_release(&scratch);
    return true;
}
