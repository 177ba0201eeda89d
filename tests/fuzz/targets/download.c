/* A platform's download: its members' names, their grouping into submissions, and the platform's own notes.
 *
 * libarchive is not instrumented, so damaged bytes would teach the fuzzer nothing. An input is a listing, as
 * for tests/cases/command/downloads/pack.py, and is packed here. */
#include "harness/judge/intake/download.h"
#include "tests/fuzz/targets/target.h"

#include <archive.h>
#include <archive_entry.h>
#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SHARD_COUNT = 2, ROOM_A_MEMBER = 4096, DEEPEST_PACKING = DEEPEST_ARCHIVES + 2 };

static Arena arena;
static char folder[] = "/tmp/assay-fuzz-XXXXXX";

/* ---- Packing */

static char *unescaped(const char *text) {
    char *plain = arena_text(&arena, text), *end = plain;
    for (; *text; text++) {
        bool is_byte = *text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        *end++ = (char)(is_byte ? strtol((char[]){text[1], text[2], 0}, NULL, 16) : *text);
        text += is_byte ? 2 : 0;
    }
    *end = '\0';
    return plain;
}

static Bytes packed(TextList lines, bool is_zip, int depth);

static void pack_member(struct archive *archive, const char *line, int depth) {
    char *path = arena_text(&arena, line), *inner = depth < DEEPEST_PACKING ? strchr(path, '!') : NULL;
    char *equals = inner ? NULL : strstr(path, " = ");
    const char *text = equals ? unescaped(equals + strlen(" = ")) : "";
    Bytes contents = inner ? packed((TextList){(const char *[]){inner + 1}, 1, 1}, true, depth + 1)
                           : (Bytes){text, strlen(text)};
    if (inner || equals) *(inner ? inner : equals) = '\0';
    bool is_link = strcmp(text, "link") == 0, is_folder = *path && !*path_base(path);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, unescaped(path));
    archive_entry_set_mode(entry, is_link ? AE_IFLNK : is_folder ? AE_IFDIR : AE_IFREG);
    archive_entry_set_symlink(entry, is_link ? "Reference.java" : NULL);
    archive_entry_set_size(entry, (la_int64_t)contents.size);
    if (archive_write_header(archive, entry) >= ARCHIVE_WARN)
        archive_write_data(archive, contents.bytes, contents.size);
    archive_entry_free(entry);
}

static Bytes packed(TextList lines, bool is_zip, int depth) {
    size_t room = ROOM_A_MEMBER, size = 0;
    FOR_EACH (line, lines) room += ROOM_A_MEMBER + 3 * strlen(line);
    char *bytes = arena_allocate(&arena, room);
    struct archive *archive = archive_write_new();
    (is_zip ? archive_write_set_format_zip : archive_write_set_format_gnutar)(archive);
    if (is_zip) archive_write_zip_set_compression_store(archive);
    archive_write_set_bytes_per_block(archive, 0);
    archive_write_open_memory(archive, bytes, room, &size);
    FOR_EACH (line, lines)
        if (*line) pack_member(archive, line, depth);
    archive_write_close(archive);
    archive_write_free(archive);
    return (Bytes){bytes, size};
}

static const char *path_of(int parcel) { return arena_format(&arena, "%s/%d.zip", folder, parcel); }

static void write_parcel(int parcel, TextList lines, bool is_zip) {
    Bytes bytes = packed(lines, is_zip, 0);
    int file = open(path_of(parcel), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    require(file >= 0 && write(file, bytes.bytes, bytes.size) == (ssize_t)bytes.size &&
                ftruncate(file, (off_t)bytes.size) == 0 && close(file) == 0,
            "the download can be written");
}

/* ---- Reading */

static const char *describe(Submission submission) {
    Buffer text = {.arena = &arena};
    require(submission.problem || submission.files.count, "a submission has source, or a reason why not");
    buffer_format(&text, "%s %s", submission.name, submission.problem ? submission.problem : "");
    FOR_EACH (student, submission.sender.students) buffer_format(&text, " %s %s", student.id, student.name);
    FOR_EACH (file, submission.files) buffer_format(&text, " %s %s", file.name, file.text.bytes);
    return buffer_text(&text);
}

/* A line for each submission of the shard, or none if the download is refused. */
static TextList roll(int parcel_count, Platform layout, int shard, int shard_count) {
    Download download = {.arena = &arena,
                         .options = {.largest = LARGEST_SUBMISSION},
                         .layout = layout,
                         .shard = shard,
                         .shard_count = shard_count};
    TextList lines = {0};
    const char *path = NULL;
    for (int parcel = 0; parcel < parcel_count; parcel++)
        if (download_add(&download, path_of(parcel))) return lines;
    if (download_finish(&download, &path)) return lines;
    for (long index = 0; index < download_count(&download); index++)
        PUSH(&arena, lines, describe(download_read(&download, index, &arena)));
    return lines;
}

/* A course's project may come as an archive too, with its data and what it provides. */
static void read_as_reference(const char *path) {
    Submission reference =
        reference_at(path, (TextList){0},
                     (ReadOptions){.arena = &arena, .largest = LARGEST_REFERENCE, .encoding = "CP1252"});
    require(reference.problem || reference.files.count, "a reference has source, or a reason why not");
    if (!reference.provided) return;
    FOR_EACH (file, reference.provided->data)
        require(!path_goes_up(file.name), "provided data stays in the tests' folder");
}

static void remove_folder(void) {
    for (int parcel = 0; parcel < 2; parcel++) unlink(path_of(parcel));
    rmdir(folder);
}

int fuzz_start(int *count, char ***arguments) {
    (void)count, (void)arguments;
    require(mkdtemp(folder) && atexit(remove_folder) == 0, "there is a folder for the downloads");
    return 0;
}

/* An empty line starts a second download. The size picks the kind of archive, the layout and the shard. */
int fuzz_one(const char *input, size_t size) {
    limit_cpu_time();
    arena_reset(&arena);
    TextList listings[2] = {0};
    int last = 0, shard = (int)(size / 2 % SHARD_COUNT);
    for (char *rest = arena_copy(&arena, input, size), *line; (line = strsep(&rest, "\n"));) {
        if (!*line && rest) last = 1;
        PUSH(&arena, listings[last], line);
    }
    for (int parcel = 0; parcel <= last; parcel++) write_parcel(parcel, listings[parcel], size % 2);
    read_as_reference(path_of(0));
    Platform layout = size % 5 ? PLATFORM_COUNT : (Platform)(size / 5 % PLATFORM_COUNT);
    TextList whole = roll(last + 1, layout, 0, 1), part = roll(last + 1, layout, shard, SHARD_COUNT);
    require(part.count == (whole.count - shard + SHARD_COUNT - 1) / SHARD_COUNT, "the shards lose no one");
    for (int index = 0; index < part.count; index++)
        require(strcmp(part.items[index], whole.items[index * SHARD_COUNT + shard]) == 0,
                "a shard reads a submission as the whole job does");
    return 0;
}
