/* libarchive reads an archive through these functions, whether it is a file or lies in memory. Where a ZIP's
 * headers need mending, the mended bytes are kept as a sorted list of patches, and are laid over whatever
 * part is read. The file itself is never changed. */
#include "harness/judge/intake/archive_bytes.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool archive_bytes_open(ArchiveBytes *archive, const char *path, Bytes bytes) {
    struct stat status;
    *archive = (ArchiveBytes){.file = -1, .memory = bytes.bytes, .size = bytes.size};
    if (!path) return true;
    archive->file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (archive->file < 0 || fstat(archive->file, &status) != 0) return false;
    archive->size = (size_t)status.st_size;
    return true;
}

static size_t end_of(Patch patch) { return patch.start + patch.header.size; }

/* The first patch that ends at the position or after it. */
static int first_patch_from(const ArchiveBytes *archive, size_t position) {
    int low = 0;
    for (int high = archive->patches.count; low < high;) {
        int middle = (low + high) / 2;
        if (end_of(archive->patches.items[middle]) < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void apply_patches(const ArchiveBytes *archive, size_t start, char *into, size_t end) {
    for (int index = first_patch_from(archive, start);
         index < archive->patches.count && archive->patches.items[index].start < end; index++) {
        Patch patch = archive->patches.items[index];
        size_t from = patch.start > start ? patch.start : start,
               to = end_of(patch) < end ? end_of(patch) : end;
        if (from < to) memcpy(into + (from - start), patch.header.bytes + (from - patch.start), to - from);
    }
}

long archive_bytes_read(const ArchiveBytes *archive, size_t start, char *into, size_t size) {
    if (start >= archive->size) return 0;
    long count = (long)(size < archive->size - start ? size : archive->size - start);
    if (archive->file >= 0)
        count = pread(archive->file, into, (size_t)count, (off_t)start);
    else
        memcpy(into, archive->memory + start, (size_t)count);
    if (count > 0) apply_patches(archive, start, into, start + (size_t)count);
    return count;
}

bool archive_bytes_follow_damage(const ArchiveBytes *archive, size_t position) {
    int index = first_patch_from(archive, position);
    return index < archive->patches.count && archive->patches.items[index].is_damaged &&
           end_of(archive->patches.items[index]) == position;
}

void archive_bytes_close(ArchiveBytes *archive) {
    if (archive->file >= 0) close(archive->file);
    arena_release(&archive->arena);
}
