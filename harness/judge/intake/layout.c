/* Each course platform puts the student, and sometimes the time, into the names of a download's entries. This
 * reads those names, with a function for each platform's pattern; Canvas's is in canvas_names.c. Unless the
 * user names the platform, it is taken to be the one whose pattern at least half of the names fit. */
#include "harness/judge/intake/layout.h"

#include "harness/judge/intake/name_parts.h"
#include "harness/judge/intake/submission.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

/* So few usernames may well start alike, as `jane_doe` and `jane_roe` do. */
enum { FEW_STUDENTS = 2 };

static bool read_moodle(Arena *arena, const char *name, Handin *handin) {
    static const char mark[] = "_assignsubmission_";
    const char *end = strstr(name, mark), *id = end;
    if (!end) return false;
    while (id > name && isdigit((unsigned char)id[-1])) id--;
    bool has_id = id > name && id < end && id[-1] == '_';
    const char *file = strchr(end + strlen(mark), '_');
    *handin = (Handin){
        .label = between(arena, name, end),
        .student = {has_id ? between(arena, id, end) : "", between(arena, name, has_id ? id - 1 : end)},
        .file = file ? file + 1 : ""};
    return true;
}

static bool read_blackboard(Arena *arena, const char *name, Handin *handin) {
    for (const char *end = strstr(name, "_attempt_"); end; end = strstr(end + 1, "_attempt_")) {
        struct tm time = {0};
        const char *rest = strptime(end, "_attempt_%Y-%m-%d-%H-%M-%S", &time),
                   *id = memrchr(name, '_', (size_t)(end - name));
        if (!rest || !id) continue;
        *handin = (Handin){.label = between(arena, name, end),
                           .student = {between(arena, id + 1, end), ""},
                           .file = *rest == '_' ? rest + 1 : "",
                           .is_notes = *rest == '.',
                           .attempt = timegm(&time)};
        return true;
    }
    return false;
}

/* How much of the start of the labels is the same in all, up to an underscore. */
static size_t shared_start(Handin *const *handins, int count, const Handin *first, int *student_count) {
    size_t length = strlen(first->label);
    const char *last = "";
    for (int index = 0; index < count; index++) {
        if (!handins[index]) continue;
        const char *label = handins[index]->label;
        while (length &&
               (strncmp(label, first->label, length) != 0 || label[length - 1] != '_' || !label[length]))
            length--;
        *student_count += strcmp(label, last) != 0;
        last = label;
    }
    return length;
}

/* A label is `TASK_USERNAME`, and either may hold underscores. The task is what all the labels start with. If
 * they are too few to tell, it ends with its last word that has a space or a digit, as `Lab 1` and `lab_1`
 * do. */
static void find_usernames(Handin **handins, int count) {
    const Handin *first = NULL;
    for (int index = 0; index < count && !first; index++) first = handins[index];
    if (!first) return;
    int student_count = 0;
    size_t length = shared_start(handins, count, first, &student_count), numbered = length;
    while (numbered && !strchr(" " DIGITS, first->label[numbered - 1])) numbered--;
    if (student_count <= FEW_STUDENTS && numbered)
        length = numbered + strcspn(first->label + numbered, "_") + 1;
    for (int index = 0; index < count && length; index++)
        if (handins[index]) handins[index]->student.id = handins[index]->label + length;
}

/* As `Mar 4, 2025 905 AM`. Returns what follows it, or NULL. */
static const char *read_brightspace_time(const char *text, long *seconds) {
    struct tm time = {0};
    char *half = NULL;
    const char *clock = strptime(text, "%b %d, %Y ", &time);
    long digits = clock ? strtol(clock, &half, 10) : 0;
    if (!clock || half == clock || !(after(half, " AM") || after(half, " PM"))) return NULL;
    time.tm_hour = (int)(digits / 100 % 12) + (after(half, " PM") ? 12 : 0);
    time.tm_min = (int)(digits % 100);
    *seconds = timegm(&time);
    return half + strlen(" AM");
}

/* Sites differ in the separator, and some add fields before the time. */
static bool read_brightspace(Arena *arena, const char *name, Handin *handin) {
    const char *folder = after_id(name, '-'), *end = folder ? folder + strspn(folder, DIGITS) : NULL;
    const char *separator = !end || end == folder ? NULL
                            : after(end, " - ")   ? " - "
                            : after(end, "_")     ? "_"
                                                  : NULL;
    const char *person = separator ? after(end, separator) : NULL;
    for (const char *at = person ? strstr(person, separator) : NULL; at; at = strstr(at + 1, separator)) {
        const char *rest = read_brightspace_time(after(at, separator), &handin->attempt);
        if (!rest) continue;
        handin->student = (Student){between(arena, name, folder - 1), between(arena, person, at)};
        handin->label = arena_format(arena, "%s_%s", handin->student.name, handin->student.id);
        handin->file = after(rest, separator) ? after(rest, separator) : rest;
        return true;
    }
    return false;
}

static bool read_gradescope(Arena *arena, const char *name, Handin *handin) {
    const char *id = after(name, "submission_");
    (void)arena;
    *handin =
        (Handin){.label = name, .student = {"", ""}, .file = "", .attempt = id ? strtol(id, NULL, 10) : 0};
    return id && after_id(id, '\0');
}

static const struct {
    const char *name, *index;
    bool (*read)(Arena *arena, const char *name, Handin *handin);
} layouts[PLATFORM_COUNT] = {{"plain", NULL, NULL},
                             {"canvas", NULL, NULL},
                             {"moodle", NULL, read_moodle},
                             {"blackboard", NULL, read_blackboard},
                             {"brightspace", "index.html", read_brightspace},
                             {"gradescope", "submission_metadata.yml", read_gradescope}};

const char *platform_name(Platform platform) { return layouts[platform].name; }

Platform platform_named(const char *name) {
    Platform platform = PLATFORM_NONE;
    while (platform < PLATFORM_COUNT && strcmp(name, layouts[platform].name) != 0) platform++;
    return platform;
}

Handin **handins_read(Arena *arena, Platform platform, TextList names) {
    Handin **handins = NEW_ARRAY(arena, Handin *, names.count);
    for (int index = 0; index < names.count && layouts[platform].read; index++) {
        Handin handin = {0};
        if (!layouts[platform].read(arena, names.items[index], &handin)) continue;
        handin.platform = platform;
        *(handins[index] = NEW(arena, Handin)) = handin;
    }
    if (platform == PLATFORM_CANVAS) read_canvas_names(arena, names, handins);
    if (platform == PLATFORM_BLACKBOARD) find_usernames(handins, names.count);
    return handins;
}

bool is_platform_index(Platform platform, const char *name) {
    return layouts[platform].index && strcmp(name, layouts[platform].index) == 0;
}

/* In some older encodings, half of a character looks like one. */
static bool has_capitals(const char *name) {
    return strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") && is_utf8((Bytes){name, strlen(name)});
}

/* Names such as `lab_1_2027_ada.java` fit Canvas's pattern. But its names are in lower case, a user's id goes
 * with one name, and an upload's id with one of the user's files. */
static bool belies_canvas(Table *names_by_id, const Handin *handin, const Handin *last) {
    TableEntry *entry = table_entry(names_by_id, handin->student.id, strlen(handin->student.id));
    if (!entry->value) entry->value = (char *)handin->student.name;
    bool repeats_upload =
        last && handin->upload && handin->upload == last->upload && strcmp(handin->label, last->label) == 0;
    return repeats_upload || strcmp(entry->value, handin->student.name) != 0 ||
           has_capitals(handin->student.name);
}

/* Anyone might call a folder `submission_1`, so Gradescope is known by its index. */
static bool fits_most(Arena *arena, Platform platform, TextList names) {
    int fitting = 0, others = 0;
    bool has_index = false;
    Table names_by_id = {.arena = arena};
    Handin **handins = handins_read(arena, platform, names);
    for (int index = 0; index < names.count; index++) {
        if (is_platform_index(platform, names.items[index]))
            has_index = true;
        else if (!handins[index])
            others++;
        else if (platform == PLATFORM_CANVAS &&
                 belies_canvas(&names_by_id, handins[index], index ? handins[index - 1] : NULL))
            return false;
        else
            fitting++;
    }
    return fitting > 0 && fitting >= others && (has_index || platform != PLATFORM_GRADESCOPE);
}

/* Canvas's pattern is the loosest, so it is tried last. */
Platform platform_of(TextList names) {
    Arena scratch = {0};
    Platform platform = PLATFORM_COUNT - 1;
    for (; platform != PLATFORM_NONE && !fits_most(&scratch, platform, names); platform--)
        arena_reset(&scratch);
    arena_release(&scratch);
    return platform;
}

/* The outermost part of the path that fits the platform's pattern, or NULL. Every pattern has an underscore
 * or a hyphen, and most paths have neither. */
static const char *fitting_part(Arena *arena, Platform platform, const char *path, const Handin **handin) {
    for (char *rest = arena_text(arena, path), *part; (part = strsep(&rest, "/"));)
        if (strpbrk(part, "_-") &&
            (*handin = *handins_read(arena, platform, (TextList){(const char *[]){part}, 1, 1})))
            return part;
    return NULL;
}

static bool holds_class_from(Arena *arena, Platform platform, SourceFileList files, size_t skipped) {
    Table labels = {.arena = arena};
    TextList parts = {0};
    FOR_EACH (file, files) {
        const Handin *handin = NULL;
        const char *part = fitting_part(arena, platform, file.name + skipped, &handin);
        if (!part || table_find(&labels, handin->label, strlen(handin->label))) continue;
        table_entry(&labels, handin->label, strlen(handin->label))->value = (char *)part;
        PUSH(arena, parts, part);
    }
    return parts.count > 1 && fits_most(arena, platform, parts);
}

bool holds_a_class(Arena *arena, SourceFileList files, size_t skipped) {
    for (Platform platform = PLATFORM_NONE + 1; platform < PLATFORM_COUNT && files.count > 1; platform++)
        if (holds_class_from(arena, platform, files, skipped)) return true;
    return false;
}
