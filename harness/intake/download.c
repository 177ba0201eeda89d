/* A folder's files are read when their turn comes. An archive can be read only in its own order, so it is gone through
 * twice: for the names, and then for the Java of the attempts that count. */
#include "harness/intake/download.h"

#include <stdlib.h>

enum { LARGEST_INDEX = 1 << 30 };

const char *download_add(Download *download, const char *path) {
    Parcel parcel = {.path = path};
    const char *problem = parcel_list(&parcel, download->arena, download->layout);
    if (problem) return problem;
    while (parcel.pool < download->parcels.count && (!parcel.platform || download->parcels.items[parcel.pool].platform != parcel.platform)) parcel.pool++;
    FOR_EACH(name, parcel.names)
        if (!is_platform_index(parcel.platform, name))
            PUSH(download->arena, download->entries, ((ClassEntry){name, handin_read(download->arena, parcel.platform, name), download->parcels.count, -1}));
    PUSH(download->arena, download->parcels, parcel);
    return NULL;
}

/* ---- Grouping */

static const char *label_of(const ClassEntry *entry) { return entry->handin ? entry->handin->label : entry->name; }

static int compare_numbers(long first, long second) { return (first > second) - (first < second); }

/* By student, with the latest first. Where names carry no time, a path that was given later counts as later. */
static int compare_entries(const void *first, const void *second, void *download) {
    const ClassEntry *one = first, *other = second;
    const Parcel *parcels = ((const Download *)download)->parcels.items;
    int order = parcels[one->parcel].pool - parcels[other->parcel].pool;
    if (!order) order = strcmp(label_of(one), label_of(other));
    if (!order) order = !one->handin - !other->handin;
    if (!order && one->handin) order = compare_numbers(other->handin->attempt, one->handin->attempt);
    if (!order) order = other->parcel - one->parcel;
    if (!order && one->handin) order = compare_numbers(other->handin->upload, one->handin->upload);
    return order ? order : strcmp(one->name, other->name);
}

static bool is_same_student(const Download *download, const ClassEntry *one, const ClassEntry *other) {
    const Parcel *parcels = download->parcels.items;
    return one->handin && other->handin && parcels[one->parcel].pool == parcels[other->parcel].pool && strcmp(label_of(one), label_of(other)) == 0;
}

static bool is_replaced(const ClassEntry *latest, const ClassEntry *entry) {
    if (entry->parcel != latest->parcel || entry->handin->attempt != latest->handin->attempt) return true;
    for (const ClassEntry *later = latest; later < entry && entry->handin->upload && later - latest < MOST_FILES; later++)
        if (is_same_upload(later->handin->file, entry->handin->file)) return true;
    return false;
}

static void group_entries(Download *download) {
    ClassEntry *entries = download->entries.items;
    if (entries) qsort_r(entries, (size_t)download->entries.count, sizeof *entries, compare_entries, download);
    for (int index = 0; index < download->entries.count; index++) {
        const ClassEntry *latest = index ? &entries[LAST(download->starts)] : NULL;
        bool is_new = !latest || !is_same_student(download, latest, &entries[index]);
        if (is_new) PUSH(download->arena, download->starts, index);
        if (is_new || !is_replaced(latest, &entries[index])) entries[index].submission = download->starts.count - 1;
    }
    PUSH(download->arena, download->starts, download->entries.count);
}

/* ---- Reading */

long download_count(const Download *download) { return (download->starts.count - 1 - download->shard + download->shard_count - 1) / download->shard_count; }

static Submission start_submission(const Download *download, int number, Arena *arena) {
    const ClassEntry *entry = &download->entries.items[download->starts.items[number]];
    Submission submission = {.name = path_join(arena, download->parcels.items[entry->parcel].folder, label_of(entry)), .sender = {.position = number + 1, .class_size = download->starts.count - 1}};
    if (!entry->handin) return submission;
    submission.sender.platform = entry->handin->platform;
    submission.sender.is_late = entry->handin->is_late;
    PUSH(arena, submission.sender.students, entry->handin->student);
    return submission;
}

static ReadOptions options_for(const Download *download, const ClassEntry *entry, Arena *arena) {
    ReadOptions options = download->options;
    options.arena = arena;
    options.refuses_pipes = !download->parcels.items[entry->parcel].is_lone_file;
    options.needs_java_name = entry->handin != NULL;
    return options;
}

/* A student sees the name that they gave the file, not what the platform made of it. */
static const char *shown_name(const Submission *submission, const ClassEntry *entry) { return entry->handin ? entry->handin->file : submission->name; }

static Bytes text_of(const Submission *file) { return file->files.count ? file->files.items[0].text : (Bytes){"", 0}; }

static void add_member(Download *download, const Parcel *parcel, Unpacker *unpacker, const ClassEntry *entry) {
    if (entry->submission % download->shard_count != download->shard) return;
    Submission **slot = &download->unpacked[entry->submission / download->shard_count];
    if (!*slot) *(*slot = NEW(download->arena, Submission)) = start_submission(download, entry->submission, download->arena);
    ReadOptions options = options_for(download, entry, download->arena);
    const char *inside = path_goes_up(entry->name) ? "" : unpacker->path + parcel->wrapping + strlen(entry->name);
    options.folders = *inside == '/';
    options.needs_java_name |= options.folders;
    if (entry->handin && entry->handin->is_notes) notes_read_student(download->arena, unpacker_read(unpacker, download->arena, options.largest), (*slot)->sender.students.items);
    else submission_add_member(*slot, unpacker, *inside ? path_join(download->arena, shown_name(*slot, entry), inside + 1) : shown_name(*slot, entry), options);
}

static const char *unpack(Download *download, int number) {
    const Parcel *parcel = &download->parcels.items[number];
    Table wanted = {.arena = download->arena};
    for (ClassEntry *entry = download->entries.items; entry && entry != download->entries.items + download->entries.count; entry++)
        if (entry->parcel == number && entry->submission >= 0) table_entry(&wanted, &entry->name, sizeof entry->name)->value = entry;
    Unpacker unpacker;
    int index = 0;
    unpacker_open(&unpacker, parcel->path, (Bytes){0});
    for (; index < parcel->members.count && unpacker_next(&unpacker); index++) {
        const char *name = parcel->members.items[index];
        const ClassEntry *entry = table_find(&wanted, &name, sizeof name);
        if (name && !strstr(unpacker.path, name)) break;
        if (entry) add_member(download, parcel, &unpacker, entry);
        else if (name && parcel->platform == PLATFORM_GRADESCOPE && is_platform_index(parcel->platform, name))
            notes_read_submitters(download->arena, unpacker_read(&unpacker, download->arena, LARGEST_INDEX), &download->submitters);
    }
    const char *problem = index == parcel->members.count ? NULL : arena_format(download->arena, "this archive cannot be read: %s", unpacker.problem ? unpacker.problem : "it has changed");
    unpacker_close(&unpacker);
    return problem;
}

static void read_index(Download *download, const Parcel *parcel) {
    FOR_EACH(name, parcel->names) {
        if (!is_platform_index(parcel->platform, name)) continue;
        Submission index = submission_at(path_join(download->arena, parcel->folder, name), (ReadOptions){.arena = download->arena, .largest = LARGEST_INDEX, .refuses_pipes = true});
        notes_read_submitters(download->arena, text_of(&index), &download->submitters);
    }
}

const char *download_finish(Download *download, const char **path) {
    group_entries(download);
    download->submitters.arena = download->arena;
    download->unpacked = NEW_ARRAY(download->arena, Submission *, download_count(download));
    for (int index = 0; index < download->parcels.count; index++) {
        const Parcel *parcel = &download->parcels.items[index];
        const char *problem = parcel->is_archive ? unpack(download, index) : NULL;
        if (!parcel->is_archive && parcel->platform == PLATFORM_GRADESCOPE) read_index(download, parcel);
        *path = parcel->path;
        if (problem) return problem;
    }
    return download->entries.count ? NULL : "this holds no submissions";
}

static Submission read_from_folder(const Download *download, int number, Arena *arena) {
    Submission submission = start_submission(download, number, arena);
    for (int index = download->starts.items[number]; index < download->starts.items[number + 1]; index++) {
        const ClassEntry *entry = &download->entries.items[index];
        if (entry->submission < 0) continue;
        const char *path = entry->handin ? path_join(arena, download->parcels.items[entry->parcel].folder, entry->name) : submission.name;
        if (entry->handin && entry->handin->is_notes) {
            Submission notes = submission_at(path, (ReadOptions){.arena = arena, .largest = LARGEST_SUBMISSION, .refuses_pipes = true});
            notes_read_student(arena, text_of(&notes), submission.sender.students.items);
        } else submission_add_path(&submission, path, shown_name(&submission, entry), options_for(download, entry, arena));
    }
    return submission;
}

Submission download_read(const Download *download, long index, Arena *arena) {
    int number = (int)index * download->shard_count + download->shard;
    Submission submission = download->unpacked[index] ? *download->unpacked[index] : read_from_folder(download, number, arena);
    const char *label = path_base(submission.name);
    const StudentList *submitters = submission.sender.platform == PLATFORM_GRADESCOPE ? table_find(&download->submitters, label, strlen(label)) : NULL;
    if (submitters && submitters->count) submission.sender.students = *submitters;
    submission_finish(&submission, arena);
    return submission;
}
