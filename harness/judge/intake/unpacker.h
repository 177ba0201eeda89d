/* Reads an archive's members in turn, in memory. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_UNPACKER_H
#define ASSAY_HARNESS_JUDGE_INTAKE_UNPACKER_H

#include "harness/judge/intake/archive_bytes.h"

#include <locale.h>

enum { ARCHIVE_BLOCK_SIZE = 4096 };

typedef enum { MEMBER_FILE, MEMBER_FOLDER, MEMBER_LINK } ArchiveMemberKind;

typedef struct {
    struct archive *archive;
    ArchiveBytes bytes;
    /* How far libarchive has read, and what it was given last. */
    size_t position;
    char block[ARCHIVE_BLOCK_SIZE];
    locale_t own_locale, outer_locale;
    /* Why the archive, or the member that was last read, cannot be read; or NULL. It lasts until the next
     * call. */
    const char *problem;
    /* The current member. Its path has no leading `/` or `./`, and its size is only what the archive claims.
     */
    const char *path;
    ArchiveMemberKind kind;
    size_t size;
    bool has_size;
} Unpacker;

bool is_archive_name(const char *name);
/* Opens the file or, if `path` is NULL, the bytes. A failure shows when the first member is asked for. */
void unpacker_open(Unpacker *unpacker, const char *path, Bytes bytes);
/* Returns false at the end, or with `problem` set. */
bool unpacker_next(Unpacker *unpacker);
/* The member's contents, followed by a zero byte. It stops soon after `limit` bytes, so a larger size means
 * too large. */
Bytes unpacker_read(Unpacker *unpacker, Arena *arena, size_t limit);
void unpacker_close(Unpacker *unpacker);

#endif
