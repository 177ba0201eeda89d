/* Writes a ZIP. Its members have no dates, so the same files give the same bytes. */
#include "harness/cli/cli.h"

#include "harness/intake/libarchive.h"

#include <libgen.h>
#include <signal.h>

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

static const char *write_archive(Arena *arena, const char *path, PackedFileList files) {
    struct archive *archive = libarchive_load() ? libarchive.write_new() : NULL;
    if (!archive) return "libarchive is not installed";
    bool is_written = libarchive.write_set_format_zip(archive) == ARCHIVE_OK &&
                      libarchive.write_open_filename(archive, path) == ARCHIVE_OK;
    FOR_EACH (file, files) is_written = is_written && write_member(archive, &file);
    is_written = is_written && libarchive.write_close(archive) == ARCHIVE_OK;
    const char *problem = is_written ? NULL : arena_format(arena, "%m");
    libarchive.write_free(archive);
    return problem;
}

static const char *write_and_move(Arena *arena, const char *path, PackedFileList files) {
    Staging staging = {0};
    if (!staging_open(&staging, arena, dirname(arena_copy(arena, path, strlen(path)))))
        return arena_format(arena, "%m");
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
