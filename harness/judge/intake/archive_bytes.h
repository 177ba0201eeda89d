/* The bytes of an archive, from a file or from memory, as libarchive is to see them. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_ARCHIVE_BYTES_H
#define ASSAY_HARNESS_JUDGE_INTAKE_ARCHIVE_BYTES_H

#include "harness/protocol/wire.h"

/* A ZIP member's header, or a part of one, to be read in place of what is at `start`. */
typedef struct {
    size_t start;
    Bytes header;
    /* The header was damaged, so the member's contents cannot be trusted. */
    bool is_damaged;
} Patch;

typedef LIST(Patch) PatchList;

typedef struct {
    Arena arena;
    /* -1 if the bytes are in memory. */
    int file;
    const char *memory;
    size_t size;
    /* In the order of their starts. */
    PatchList patches;
} ArchiveBytes;

/* ---- archive_bytes.c */
/* Opens the file or, if `path` is NULL, the bytes. Returns false, with errno set, if it cannot. */
bool archive_bytes_open(ArchiveBytes *archive, const char *path, Bytes bytes);
/* With the patches applied. Returns how many bytes there were, or -1 with errno set. */
long archive_bytes_read(const ArchiveBytes *archive, size_t start, char *into, size_t size);
/* Whether a damaged header ends there. */
bool archive_bytes_follow_damage(const ArchiveBytes *archive, size_t position);
void archive_bytes_close(ArchiveBytes *archive);

/* ---- zip_headers.c */
/* Patches the headers of a ZIP at which libarchive would give up. Returns false for a ZIP that is cut short.
 * Any other kind of archive is left alone. */
bool mend_zip(ArchiveBytes *archive);

#endif
