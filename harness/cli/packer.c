/* This writes the ZIP of `assay gradescope` with libarchive. The archive is made in memory, written under a
 * hidden name and then renamed, so the file is whole or not there. Its members have no dates, so the same
 * files give the same bytes. */
#include "harness/cli/cli.h"

#include "harness/judge/intake/libarchive.h"

#include <libgen.h>
#include <signal.h>

enum { ROOM_FOR_HEADERS = 1024 };

static bool write_member(struct archive *archive, const PackedFile *file) {
    struct archive_entry *entry = libarchive.entry_new();
    if (!entry) return false;
    libarchive.entry_set_pathname(entry, file->name);
    libarchive.entry_set_mode(entry, AE_IFREG | (file->is_executable ? 0755 : 0644));
    libarchive.entry_set_size(entry, (la_int64_t)file->contents.size);
    bool is_started = libarchive.write_header(archive, entry) == ARCHIVE_OK;
    libarchive.entry_free(entry);
    return is_started && libarchive.write_data(archive, file->contents.bytes, file->contents.size) ==
                             (la_ssize_t)file->contents.size;
}

/* Deflating adds far less than an eighth to what it cannot shrink. */
static size_t room_for(PackedFileList files) {
    size_t room = 0;
    FOR_EACH (file, files)
        room += file.contents.size + file.contents.size / 8 + 2 * strlen(file.name) + ROOM_FOR_HEADERS;
    return room;
}

static bool write_file(const char *path, Bytes contents) {
    FILE *file = fopen(path, "we");
    if (!file) return false;
    bool is_written = fwrite(contents.bytes, 1, contents.size, file) == contents.size;
    return fclose(file) == 0 && is_written;
}

/* The ZIP is made in memory, since libarchive leaks its compressor when a write fails. */
static const char *write_archive(Arena *arena, const char *path, PackedFileList files) {
    struct archive *archive = libarchive_load() ? libarchive.write_new() : NULL;
    if (!archive) return "libarchive is not installed";
    size_t room = room_for(files), size = 0;
    char *bytes = arena_allocate(arena, room);
    bool is_packed = libarchive.write_set_format_zip(archive) == ARCHIVE_OK &&
                     libarchive.write_open_memory(archive, bytes, room, &size) == ARCHIVE_OK;
    FOR_EACH (file, files) is_packed = is_packed && write_member(archive, &file);
    is_packed = is_packed && libarchive.write_close(archive) == ARCHIVE_OK;
    libarchive.write_free(archive);
    if (!is_packed) return "libarchive could not pack the files";
    return write_file(path, (Bytes){bytes, size}) ? NULL : arena_format(arena, "%m");
}

static const char *write_and_move(Arena *arena, const char *path, PackedFileList files) {
    Staging staging = {0};
    if (!staging_open(&staging, arena, dirname(arena_text(arena, path)))) return arena_format(arena, "%m");
    const char *unfinished = path_join(arena, staging.hidden, "archive"),
               *problem = write_archive(arena, unfinished, files);
    if (!problem && rename(unfinished, path) != 0) problem = arena_format(arena, "%m");
    staging_discard(&staging);
    return problem;
}

/* The work is short, so a signal to stop waits until nothing unfinished is left. */
const char *pack_files(Arena *arena, const char *path, PackedFileList files) {
    sigset_t all, before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &before);
    const char *problem = write_and_move(arena, path, files);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return problem;
}
