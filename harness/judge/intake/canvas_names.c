/* Canvas names a file `NAME_[LATE_]USER_UPLOAD_FILE`. A group's name may end in a number and a file's name
 * may start with one, so three numbers in a row can be read in two ways: `team_101_4503_900003_A.java` is
 * from user 4503, and so is `doe_4503_900003_20270123_A.java`. One name alone cannot tell, but the download
 * can. This lists the readings of every name, drops those that Canvas cannot have meant, and of the rest
 * takes the one whose ids are most like those of the names that leave no doubt. */
#include "harness/judge/intake/layout.h"

#include "harness/judge/intake/name_parts.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_READINGS = 3, LARGEST_GROUP_NUMBER = 999 };

/* In the order in which their ids stand in the name. */
typedef struct {
    Handin *items[MOST_READINGS];
    int count;
} Readings;

/* What was typed in has no upload's id. */
static const char *file_after(const char *upload) {
    bool is_typed = strcmp(upload, "text.html") == 0 || strcmp(upload, "link.html") == 0;
    return is_typed ? upload : after_id(upload, '_');
}

static void add_reading(Arena *arena, Readings *readings, Handin handin) {
    handin.platform = PLATFORM_CANVAS;
    *(readings->items[readings->count++] = NEW(arena, Handin)) = handin;
}

static void read_anonymous(Arena *arena, const char *name, Readings *readings) {
    const char *start = after(name, "LATE_") ? after(name, "LATE_") : name, *id = after(start, "anon_"),
               *end = id ? strchr(id, '_') : NULL;
    const char *file = end ? file_after(end + 1) : NULL;
    if (file)
        add_reading(arena, readings,
                    (Handin){.label = between(arena, start, end),
                             .student = {between(arena, id, end), ""},
                             .file = file,
                             .is_late = start != name,
                             .upload = strtol(end + 1, NULL, 10)});
}

/* Returns whether the student's name can end at `end`. */
static bool read_from(Arena *arena, const char *name, const char *end, Readings *readings) {
    const char *late = after(end, "_LATE_"), *id = late ? late : end + 1, *upload = after_id(id, '_');
    const char *file = upload ? file_after(upload) : NULL;
    if (!file) return false;
    Student student = {between(arena, id, upload - 1), between(arena, name, end)};
    add_reading(arena, readings,
                (Handin){.label = arena_format(arena, "%s_%s", student.name, student.id),
                         .student = student,
                         .file = file,
                         .is_late = late,
                         .upload = strtol(upload, NULL, 10)});
    return true;
}

/* Only the first run of numbers counts. Any later one is part of the file's name. */
static Readings readings_of(Arena *arena, const char *name) {
    Readings readings = {0};
    read_anonymous(arena, name, &readings);
    if (readings.count) return readings;
    for (const char *end = strchr(name, '_'); end && readings.count < MOST_READINGS;
         end = strchr(end + 1, '_'))
        if (read_from(arena, name, end, &readings) ? readings.items[readings.count - 1]->is_late
                                                   : readings.count > 0)
            break;
    return readings;
}

static long user_of(const Handin *reading) { return strtol(reading->student.id, NULL, 10); }

/* ---- What the download as a whole tells */

typedef struct {
    /* The readings that come up under each upload's id, and under each name. */
    Table uploads, names;
    /* Sums of logarithms, over the names that have one reading left. */
    double user_sum, upload_sum;
    int settled_count;
} NameEvidence;

typedef struct {
    const Handin *first;
    bool has_several, has_several_users;
} Occurrences;

static void note_occurrence(Table *table, const void *key, size_t size, const Handin *reading) {
    TableEntry *entry = table_entry(table, key, size);
    if (!entry->value)
        *(Occurrences *)(entry->value = NEW(table->arena, Occurrences)) = (Occurrences){.first = reading};
    Occurrences *occurrences = entry->value;
    occurrences->has_several |= occurrences->first != reading;
    occurrences->has_several_users |= user_of(occurrences->first) != user_of(reading);
}

static void note_readings(NameEvidence *evidence, Readings readings) {
    for (int index = 0; index < readings.count; index++) {
        const Handin *reading = readings.items[index];
        note_occurrence(&evidence->uploads, &reading->upload, sizeof reading->upload, reading);
        note_occurrence(&evidence->names, reading->student.name, strlen(reading->student.name), reading);
    }
}

/* An upload's id is its own, and a site has far more uploads than users. */
static bool is_plausible(const NameEvidence *evidence, const Handin *reading) {
    const Occurrences *uploads = table_find(&evidence->uploads, &reading->upload, sizeof reading->upload);
    return !reading->upload || (!uploads->has_several && reading->upload > user_of(reading));
}

static void drop_implausible(const NameEvidence *evidence, Readings *readings) {
    Readings kept = {0};
    for (int index = 0; index < readings->count; index++)
        if (is_plausible(evidence, readings->items[index])) kept.items[kept.count++] = readings->items[index];
    if (kept.count) *readings = kept;
}

static void note_settled(NameEvidence *evidence, const Handin *reading) {
    if (!reading->upload || !*reading->student.name) return;
    evidence->user_sum += log((double)user_of(reading));
    evidence->upload_sum += log((double)reading->upload);
    evidence->settled_count++;
}

/* In orders of magnitude. The uploads of one assignment are made within days, so their ids lie close. */
static double distance_from_settled(const NameEvidence *evidence, const Handin *reading) {
    double user = fabs(log((double)user_of(reading)) - evidence->user_sum / evidence->settled_count);
    return reading->upload
               ? user + fabs(log((double)reading->upload) - evidence->upload_sum / evidence->settled_count)
               : user;
}

static bool starts_with_date(const char *file) {
    struct tm date = {0};
    return after(file, "20") && strptime(file, "%4Y%2m%2d_", &date) == file + strlen("20270123_");
}

/* Where no name is beyond doubt. Numbered groups share the start of their names, or have small numbers. */
static bool takes_group_for_user(const NameEvidence *evidence, const Handin *reading) {
    const Occurrences *named =
        table_find(&evidence->names, reading->student.name, strlen(reading->student.name));
    return !starts_with_date(reading->file) &&
           (named->has_several_users || user_of(reading) <= LARGEST_GROUP_NUMBER);
}

static Handin *likeliest(const NameEvidence *evidence, Readings readings) {
    Handin *best = readings.items[0];
    for (int index = 1; index < readings.count; index++) {
        Handin *next = readings.items[index];
        if (evidence->settled_count
                ? distance_from_settled(evidence, next) < distance_from_settled(evidence, best)
                : takes_group_for_user(evidence, best))
            best = next;
    }
    return best;
}

void read_canvas_names(Arena *arena, TextList names, Handin **handins) {
    Arena scratch = {0};
    NameEvidence evidence = {.uploads = {.arena = &scratch}, .names = {.arena = &scratch}};
    Readings *readings = NEW_ARRAY(&scratch, Readings, names.count);
    for (int index = 0; index < names.count; index++)
        note_readings(&evidence, readings[index] = readings_of(arena, names.items[index]));
    for (int index = 0; index < names.count; index++) {
        drop_implausible(&evidence, &readings[index]);
        if (readings[index].count == 1) note_settled(&evidence, readings[index].items[0]);
    }
    for (int index = 0; index < names.count; index++) handins[index] = likeliest(&evidence, readings[index]);
    arena_release(&scratch);
}
