/* This turns the folders and archives that hold a class into one submission for each student. Their entries
 * are named by the platform's pattern and sorted by student, with the latest attempt first. A folder's files
 * are read when their turn comes. An archive can be read only in its own order, so it is gone through twice:
 * for the names, and then for the Java of the attempts that count. */
#include "harness/judge/intake/download.h"

#include <stdlib.h>

enum { LARGEST_INDEX = 1 << 30 };

static bool is_given_already(const Download *download, const Parcel *parcel) {
    if (parcel->is_lone_file) return false;
    FOR_EACH (other, download->parcels)
        if (other.device == parcel->device && other.inode == parcel->inode) return true;
    return false;
}

const char *download_add(Download *download, const char *path) {
    Parcel parcel = {.path = path};
    const char *problem = parcel_list(&parcel, download->arena, download->layout);
    if (problem || is_given_already(download, &parcel)) return problem;
    while (parcel.pool < download->parcels.count &&
           (!parcel.platform || download->parcels.items[parcel.pool].platform != parcel.platform))
        parcel.pool++;
    Handin **handins = handins_read(download->arena, parcel.platform, parcel.names);
    for (int index = 0; index < parcel.names.count; index++)
        if (!is_platform_index(parcel.platform, parcel.names.items[index]))
            PUSH(
                download->arena, download->entries,
                ((ClassEntry){parcel.names.items[index], handins[index], download->parcels.count, -1, NULL}));
    PUSH(download->arena, download->parcels, parcel);
    return NULL;
}

/* ---- Gradescope's index */

static Bytes text_of(const Submission *file) {
    return file->files.count ? file->files.items[0].text : (Bytes){"", 0};
}

static void read_archived_index(Download *download, const Parcel *parcel) {
    Unpacker unpacker;
    unpacker_open(&unpacker, parcel->path, (Bytes){0});
    for (int index = 0; index < parcel->members.count && unpacker_next(&unpacker); index++)
        if (parcel->members.items[index] && is_platform_index(parcel->platform, parcel->members.items[index]))
            notes_read_submitters(download->arena, unpacker_read(&unpacker, download->arena, LARGEST_INDEX),
                                  &download->submitters);
    unpacker_close(&unpacker);
}

static void read_index(Download *download, const Parcel *parcel) {
    FOR_EACH (name, parcel->names) {
        if (!is_platform_index(parcel->platform, name)) continue;
        Submission index = submission_at(
            path_join(download->arena, parcel->folder, name),
            (ReadOptions){.arena = download->arena, .largest = LARGEST_INDEX, .refuses_pipes = true});
        notes_read_submitters(download->arena, text_of(&index), &download->submitters);
    }
}

static const StudentList *submitters_of(const Download *download, const Handin *handin) {
    const StudentList *list = handin && handin->platform == PLATFORM_GRADESCOPE
                                  ? table_find(&download->submitters, handin->label, strlen(handin->label))
                                  : NULL;
    return list && list->count ? list : NULL;
}

/* Holds the latest submission of the entry's students. NULL unless all of them have ids. */
static TableEntry *latest_of(const Download *download, Table *latest, const ClassEntry *entry) {
    const StudentList *submitters = submitters_of(download, entry->handin);
    Buffer key = {.arena = download->arena};
    if (!submitters) return NULL;
    FOR_EACH (student, *submitters) {
        if (!*student.id) return NULL;
        buffer_format(&key, "%s\n%s\n", student.id, student.name);
    }
    return table_entry(latest, key.bytes, key.size);
}

/* Each attempt has a folder of another name, so only the index tells that two exports hold the same student.
 */
static void share_labels(Download *download) {
    Table latest = {.arena = download->arena};
    FOR_EACH (entry, download->entries) {
        TableEntry *slot = latest_of(download, &latest, &entry);
        if (slot && (!slot->value || ((Handin *)slot->value)->attempt < entry.handin->attempt))
            slot->value = entry.handin;
    }
    FOR_EACH (entry, download->entries) {
        const TableEntry *slot = latest_of(download, &latest, &entry);
        if (slot) entry.handin->label = ((Handin *)slot->value)->label;
    }
}

static void read_indexes(Download *download) {
    download->submitters.arena = download->arena;
    FOR_EACH (parcel, download->parcels)
        if (parcel.platform == PLATFORM_GRADESCOPE)
            (parcel.is_archive ? read_archived_index : read_index)(download, &parcel);
    if (download->parcels.count > 1) share_labels(download);
}

/* ---- Grouping */

static const char *label_of(const ClassEntry *entry) {
    return entry->handin ? entry->handin->label : entry->name;
}

static int compare_numbers(long first, long second) { return (first > second) - (first < second); }

/* By student, with the latest first. Where names carry no time, a path that was given later counts as later.
 */
static int compare_entries(const void *first, const void *second, void *download) {
    const ClassEntry *one = first, *other = second;
    const Parcel *parcels = ((const Download *)download)->parcels.items;
    int order = parcels[one->parcel].pool - parcels[other->parcel].pool;
    if (!order) order = strcmp(label_of(one), label_of(other));
    if (!order) order = !one->handin - !other->handin;
    if (!order && one->handin) order = compare_numbers(other->handin->attempt, one->handin->attempt);
    if (!order) order = other->parcel - one->parcel;
    return order ? order : strcmp(one->name, other->name);
}

static bool is_same_student(const Download *download, const ClassEntry *one, const ClassEntry *other) {
    const Parcel *parcels = download->parcels.items;
    return one->handin && other->handin && parcels[one->parcel].pool == parcels[other->parcel].pool &&
           strcmp(label_of(one), label_of(other)) == 0;
}

static bool is_same_attempt(const ClassEntry *one, const ClassEntry *other) {
    return one == other || (one->parcel == other->parcel && one->handin->attempt == other->handin->attempt);
}

/* Such an entry need not even be read. */
static bool is_replaced(const ClassEntry *latest, const ClassEntry *entry) {
    if (!keeps_earlier_uploads(entry->handin->platform)) return !is_same_attempt(latest, entry);
    for (const ClassEntry *later = latest;
         later < entry && *entry->handin->file && later - latest < MOST_FILES; later++)
        if (strcmp(later->handin->file, entry->handin->file) == 0) return true;
    return false;
}

static void group_entries(Download *download) {
    ClassEntry *entries = download->entries.items;
    if (entries)
        qsort_r(entries, (size_t)download->entries.count, sizeof *entries, compare_entries, download);
    for (int index = 0; index < download->entries.count; index++) {
        const ClassEntry *latest = index ? &entries[LAST(download->starts)] : NULL;
        bool is_new = !latest || !is_same_student(download, latest, &entries[index]);
        if (is_new) PUSH(download->arena, download->starts, index);
        if (is_new || !is_replaced(latest, &entries[index]))
            entries[index].submission = download->starts.count - 1;
    }
    PUSH(download->arena, download->starts, download->entries.count);
}

/* `lab_1_1001_ada.java` and `lab_1_1002_bob.java` are just how Canvas would name two files from the user
 * `lab`. */
static const Parcel *doubtful_parcel(const Download *download) {
    const ClassEntry *first = NULL;
    bool has_several_files = false;
    for (int index = 0; index < download->entries.count && download->layout == PLATFORM_COUNT; index++) {
        const ClassEntry *entry = &download->entries.items[index];
        if (!entry->handin || entry->handin->platform != PLATFORM_CANVAS) continue;
        if (!first) first = entry;
        if (entry->handin->is_late || !*entry->handin->student.name ||
            strcmp(entry->handin->student.name, first->handin->student.name) != 0)
            return NULL;
        has_several_files |= entry > first && is_same_student(download, entry - 1, entry);
    }
    return has_several_files ? &download->parcels.items[first->parcel] : NULL;
}

/* ---- Reading */

long download_count(const Download *download) {
    return (download->starts.count - 1 - download->shard + download->shard_count - 1) / download->shard_count;
}

static Submission start_submission(const Download *download, int number, Arena *arena) {
    const ClassEntry *entry = &download->entries.items[download->starts.items[number]];
    Submission submission = {
        .name = path_join(arena, download->parcels.items[entry->parcel].folder, label_of(entry)),
        .sender = {.position = number + 1, .class_size = download->starts.count - 1}};
    if (!entry->handin) return submission;
    submission.sender.platform = entry->handin->platform;
    submission.sender.is_late = entry->handin->is_late;
    const StudentList *submitters = submitters_of(download, entry->handin);
    if (submitters)
        submission.sender.students = *submitters;
    else
        submission.sender.students =
            (StudentList){memcpy(NEW(arena, Student), &entry->handin->student, sizeof(Student)), 1, 1};
    return submission;
}

/* Without a platform, `student01` and `student01.txt` are taken for source, but `student01.pdf` is not. */
static bool may_be_text(const char *name) { return !strchr(name, '.') || has_extension(name, ".txt"); }

static ReadOptions options_for(const Download *download, const ClassEntry *entry, Arena *arena) {
    ReadOptions options = download->options;
    options.arena = arena;
    options.refuses_pipes = !download->parcels.items[entry->parcel].is_lone_file;
    options.needs_java_name = entry->handin || (options.refuses_pipes && !may_be_text(entry->name));
    return options;
}

/* A student sees the name that they gave the file, not what the platform made of it. */
static const char *shown_name(const Submission *submission, const ClassEntry *entry) {
    return entry->handin ? entry->handin->file : submission->name;
}

/* The first entry of an attempt holds what has been read of all its entries. */
static ClassEntry *first_of_attempt(const Download *download, const ClassEntry *entry) {
    ClassEntry *first = &download->entries.items[download->starts.items[entry->submission]];
    while (!is_same_attempt(first, entry)) first++;
    return first;
}

static void add_member(Download *download, const Parcel *parcel, Unpacker *unpacker,
                       const ClassEntry *entry) {
    if (entry->submission % download->shard_count != download->shard) return;
    Submission **slot = &first_of_attempt(download, entry)->unpacked;
    if (!*slot)
        *(*slot = NEW(download->arena, Submission)) =
            start_submission(download, entry->submission, download->arena);
    ReadOptions options = options_for(download, entry, download->arena);
    const char *inside =
        path_goes_up(entry->name) ? "" : unpacker->path + parcel->wrapping + strlen(entry->name);
    options.folders = *inside == '/';
    options.needs_java_name |= options.folders;
    const char *name =
        *inside ? path_join(download->arena, shown_name(*slot, entry), inside + 1) : shown_name(*slot, entry);
    if (path_clutter(inside) && !path_goes_up(inside))
        pass_over_hidden(*slot, name, download->arena);
    else if (entry->handin && entry->handin->is_notes)
        notes_read_student(download->arena, unpacker_read(unpacker, download->arena, options.largest),
                           (*slot)->sender.students.items);
    else
        submission_add_member(*slot, unpacker, name, options);
}

/* One for each member of the archive: the entry that it belongs to, or NULL if it is not wanted. */
static const ClassEntry **entries_of_members(const Download *download, int number) {
    TextList members = download->parcels.items[number].members;
    const ClassEntry **entries = NEW_ARRAY(download->arena, const ClassEntry *, members.count);
    Arena scratch = {0};
    Table wanted = {.arena = &scratch};
    for (int index = 0; index < download->entries.count; index++) {
        ClassEntry *entry = &download->entries.items[index];
        if (entry->parcel == number && entry->submission >= 0)
            table_entry(&wanted, &entry->name, sizeof entry->name)->value = entry;
    }
    for (int index = 0; index < members.count; index++)
        entries[index] = table_find(&wanted, &members.items[index], sizeof *members.items);
    arena_release(&scratch);
    return entries;
}

static const char *unpack(Download *download, int number) {
    const Parcel *parcel = &download->parcels.items[number];
    const ClassEntry **entries = entries_of_members(download, number);
    Unpacker unpacker;
    int index = 0;
    unpacker_open(&unpacker, parcel->path, (Bytes){0});
    for (; index < parcel->members.count && unpacker_next(&unpacker); index++) {
        const char *name = parcel->members.items[index];
        if (name && !strstr(unpacker.path, name)) break;
        if (entries[index]) add_member(download, parcel, &unpacker, entries[index]);
    }
    const char *problem = index == parcel->members.count
                              ? NULL
                              : arena_format(download->arena, "this archive cannot be read: %s",
                                             unpacker.problem ? unpacker.problem : "it has changed");
    unpacker_close(&unpacker);
    return problem;
}

const char *download_finish(Download *download, const char **path) {
    read_indexes(download);
    group_entries(download);
    const Parcel *doubtful = doubtful_parcel(download);
    if (doubtful) {
        *path = doubtful->path;
        return "these names could be one Canvas student's files, or each a submission; choose with `--layout "
               "canvas` or `--layout plain`";
    }
    for (int index = 0; index < download->parcels.count; index++) {
        const Parcel *parcel = &download->parcels.items[index];
        const char *problem = parcel->is_archive ? unpack(download, index) : NULL;
        *path = parcel->path;
        if (problem) return problem;
    }
    return download->entries.count ? NULL : "this holds no submissions";
}

static void add_from_folder(const Download *download, const ClassEntry *entry, Submission *submission,
                            Arena *arena) {
    const char *path = entry->handin
                           ? path_join(arena, download->parcels.items[entry->parcel].folder, entry->name)
                           : submission->name;
    if (entry->handin && entry->handin->is_notes) {
        Submission notes = submission_at(
            path, (ReadOptions){.arena = arena, .largest = LARGEST_SUBMISSION, .refuses_pipes = true});
        notes_read_student(arena, text_of(&notes), submission->sender.students.items);
    } else
        submission_add_path(submission, path, shown_name(submission, entry),
                            options_for(download, entry, arena));
}

/* Reads the attempt that starts at `*next`, and moves that past its entries. */
static Submission read_attempt(const Download *download, int number, int *next, Arena *arena) {
    const ClassEntry *entries = download->entries.items, *first = &entries[*next];
    Submission attempt = first->unpacked ? *first->unpacked : start_submission(download, number, arena);
    for (; *next < download->starts.items[number + 1] && is_same_attempt(first, &entries[*next]); ++*next)
        if (entries[*next].submission >= 0 && !download->parcels.items[first->parcel].is_archive)
            add_from_folder(download, &entries[*next], &attempt, arena);
    return attempt;
}

Submission download_read(const Download *download, long index, Arena *arena) {
    int number = (int)index * download->shard_count + download->shard, next = download->starts.items[number];
    const ClassEntry *latest = &download->entries.items[next];
    Submission submission = read_attempt(download, number, &next, arena);
    while (next < download->starts.items[number + 1]) {
        Submission earlier = read_attempt(download, number, &next, arena);
        submission_add_earlier(&submission, &earlier, options_for(download, latest, arena));
    }
    /* The order in which an archive happens to hold the files must not show in a report. */
    sort_files(submission.files);
    if (!submission.sender.platform && holds_a_class(arena, submission.files, strlen(submission.name))) {
        submission.problem =
            "this holds several students' work from a course platform; name it on the command line itself";
        submission.problem_status = STATUS_UNSUPPORTED;
    }
    submission_finish(&submission, arena);
    return submission;
}
