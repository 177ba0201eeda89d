/* A class as it was downloaded: folders and archives, whose entries are grouped into submissions. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_DOWNLOAD_H
#define ASSAY_HARNESS_JUDGE_INTAKE_DOWNLOAD_H

#include "harness/judge/intake/layout.h"
#include "harness/judge/intake/submission.h"

#include <sys/types.h>

/* One of the paths that were given. */
typedef struct {
    /* `folder` is where its entries are: the path, and any folders that only wrap them. */
    const char *path, *folder;
    bool is_archive, is_lone_file;
    dev_t device;
    ino_t inode;
    /* For an archive: the length of the wrapping folders in its members' paths, and the name of each member's
     * entry, which is NULL for clutter. */
    size_t wrapping;
    TextList members;
    TextList names;
    Platform platform;
    /* The first path that comes from the same platform. Their students are pooled. */
    int pool;
} Parcel;

typedef struct {
    const char *name;
    /* NULL if the name fits no platform's pattern. */
    Handin *handin;
    int parcel;
    /* The submission that it is part of, or -1 if a later attempt or upload replaces it. */
    int submission;
    /* For the first entry of an attempt in an archive: the files of the whole attempt. */
    Submission *unpacked;
} ClassEntry;

typedef struct {
    Arena *arena;
    ReadOptions options;
    /* PLATFORM_COUNT to tell it from the names. */
    Platform layout;
    /* Only the submissions whose index is `shard` modulo `shard_count` are read. */
    int shard, shard_count;
    LIST(Parcel) parcels;
    LIST(ClassEntry) entries;
    /* The first entry of each submission, and then the number of entries. */
    NumberList starts;
    Table submitters;
} Download;

/* Each of these two returns what is wrong, or NULL. */
const char *download_add(Download *download, const char *path);
/* Groups the entries, and reads what is needed of the archives. `path` is set to the one at fault. */
const char *download_finish(Download *download, const char **path);

/* Of the shard. */
long download_count(const Download *download);
Submission download_read(const Download *download, long index, Arena *arena);

/* ---- attempts.c */
/* Whether its download holds more than each student's latest attempt. */
bool keeps_earlier_uploads(Platform platform);
/* Adds what is still of use of an attempt that came before those that the submission has. */
void submission_add_earlier(Submission *submission, const Submission *earlier, ReadOptions options);

/* ---- listing.c */
/* Finds the entries of a path, and the platform that they come from. Returns what is wrong, or NULL. */
const char *parcel_list(Parcel *parcel, Arena *arena, Platform layout);

#endif
