#include "harness/intake/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

enum { LONGEST_ID = 18, LENGTH_OF_UUID = 36, LARGEST_GROUP_NUMBER = 99 };

static const char DIGITS[] = "0123456789";

static char *between(Arena *arena, const char *start, const char *end) {
    return arena_copy(arena, start, (size_t)(end - start));
}

static const char *after(const char *text, const char *word) {
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : NULL;
}

/* What follows an id and its separator, or NULL. A number with a leading zero is someone's own numbering. */
static const char *after_id(const char *text, char separator) {
    size_t length = strspn(text, DIGITS);
    return length && length <= LONGEST_ID && *text != '0' && text[length] == separator ? text + length + 1
                                                                                       : NULL;
}

/* What was typed in has no upload's id. */
static const char *canvas_file(const char *upload) {
    return strcmp(upload, "text.html") == 0 || strcmp(upload, "link.html") == 0 ? upload
                                                                                : after_id(upload, '_');
}

static bool read_anonymous_canvas(Arena *arena, const char *name, Handin *handin) {
    const char *start = after(name, "LATE_") ? after(name, "LATE_") : name, *id = after(start, "anon_"),
               *end = id ? strchr(id, '_') : NULL;
    const char *file = end ? canvas_file(end + 1) : NULL;
    if (file)
        *handin = (Handin){.label = between(arena, start, end),
                           .student = {between(arena, id, end), ""},
                           .file = file,
                           .is_late = start != name,
                           .upload = strtol(end + 1, NULL, 10)};
    return file;
}

/* Three numbers in a row come from a group called `team_7`, or from a file called `20270123_Search.java`. A
 * group's number is small, and an upload's id is greater than a user's. */
static bool is_group_number(const char *first, const char *second, const char *third) {
    if (after(third, "LATE_") && after_id(after(third, "LATE_"), '_')) return true;
    if (strtol(first, NULL, 10) > LARGEST_GROUP_NUMBER) return false;
    return canvas_file(third) == third ||
           (after_id(third, '_') && strtol(third, NULL, 10) > strtol(second, NULL, 10));
}

static bool read_canvas(Arena *arena, const char *name, Handin *handin) {
    if (read_anonymous_canvas(arena, name, handin)) return true;
    for (const char *end = strchr(name, '_'); end; end = strchr(end + 1, '_')) {
        const char *late = after(end, "_LATE_"), *id = late ? late : end + 1, *upload = after_id(id, '_');
        if (!upload) continue;
        const char *file = canvas_file(upload);
        if (!file || (!late && file != upload && is_group_number(id, upload, file))) continue;
        Student student = {between(arena, id, upload - 1), between(arena, name, end)};
        *handin = (Handin){.label = arena_format(arena, "%s_%s", student.name, student.id),
                           .student = student,
                           .file = file,
                           .is_late = late,
                           .upload = strtol(upload, NULL, 10)};
        return true;
    }
    return false;
}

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
                             {"canvas", NULL, read_canvas},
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

Handin *handin_read(Arena *arena, Platform platform, const char *name) {
    Handin handin = {0};
    if (platform == PLATFORM_NONE || !layouts[platform].read(arena, name, &handin)) return NULL;
    handin.platform = platform;
    return memcpy(NEW(arena, Handin), &handin, sizeof handin);
}

bool is_platform_index(Platform platform, const char *name) {
    return layouts[platform].index && strcmp(name, layouts[platform].index) == 0;
}

/* Names such as `lab_1_2027_ada.java` fit Canvas's pattern. But its names are in lower case, a user's id goes
 * with one name, and an upload's id with one of the user's files. */
static bool belies_canvas(Table *names_by_id, const Handin *handin, const Handin *last) {
    TableEntry *entry = table_entry(names_by_id, handin->student.id, strlen(handin->student.id));
    if (!entry->value) entry->value = (char *)handin->student.name;
    bool repeats_upload =
        handin->upload && handin->upload == last->upload && strcmp(handin->label, last->label) == 0;
    return repeats_upload || strcmp(entry->value, handin->student.name) != 0 ||
           strpbrk(handin->student.name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* Anyone might call a folder `submission_1`, so Gradescope is known by its index. */
static bool fits_most(Arena *arena, Platform platform, TextList names) {
    int fitting = 0, others = 0;
    bool has_index = false;
    Table names_by_id = {.arena = arena};
    Handin last = {0};
    FOR_EACH (name, names) {
        Handin handin = {0};
        if (is_platform_index(platform, name))
            has_index = true;
        else if (!layouts[platform].read(arena, name, &handin))
            others++;
        else if (platform == PLATFORM_CANVAS && belies_canvas(&names_by_id, &handin, &last))
            return false;
        else
            fitting++;
        if (others > names.count / 2) return false;
        last = handin;
    }
    return fitting > 0 && fitting >= others && (has_index || platform != PLATFORM_GRADESCOPE);
}

/* Canvas's pattern is the loosest, so it is tried last. */
Platform platform_of(TextList names) {
    Arena scratch = {0};
    Platform platform = PLATFORM_COUNT - 1;
    while (platform != PLATFORM_NONE && !fits_most(&scratch, platform, names)) platform--;
    arena_release(&scratch);
    return platform;
}

/* The outermost part of the path that fits the platform's pattern, or NULL. */
static const char *fitting_part(Arena *arena, Platform platform, const char *path, Handin *handin) {
    for (char *rest = arena_text(arena, path), *part; (part = strsep(&rest, "/"));)
        if (layouts[platform].read(arena, part, handin)) return part;
    return NULL;
}

static bool holds_class_from(Arena *arena, Platform platform, SourceFileList files, size_t skipped) {
    Table labels = {.arena = arena};
    TextList parts = {0};
    FOR_EACH (file, files) {
        Handin handin = {0};
        const char *part = fitting_part(arena, platform, file.name + skipped, &handin);
        if (!part || table_find(&labels, handin.label, strlen(handin.label))) continue;
        table_entry(&labels, handin.label, strlen(handin.label))->value = (char *)part;
        PUSH(arena, parts, part);
    }
    return parts.count > 1 && fits_most(arena, platform, parts);
}

bool holds_a_class(Arena *arena, SourceFileList files, size_t skipped) {
    for (Platform platform = PLATFORM_NONE + 1; platform < PLATFORM_COUNT && files.count > 1; platform++)
        if (holds_class_from(arena, platform, files, skipped)) return true;
    return false;
}

/* The length of a file's name without its extension, and without the number or UUID that Canvas adds to a
 * repeat. */
static size_t stem_length(const char *file, const char *extension) {
    const char *end = extension, *dash = memrchr(file, '-', (size_t)(end - file));
    bool has_uuid = end - file > LENGTH_OF_UUID && end[-LENGTH_OF_UUID - 1] == '-' &&
                    strspn(end - LENGTH_OF_UUID, "0123456789abcdef-") == LENGTH_OF_UUID;
    if (has_uuid) return (size_t)(end - file) - LENGTH_OF_UUID - 1;
    return (size_t)((dash && dash + 1 + strspn(dash + 1, DIGITS) == end ? dash : end) - file);
}

bool is_same_upload(const char *file, const char *other) {
    const char *extension = strrchr(file, '.'), *other_extension = strrchr(other, '.');
    if (!extension || !other_extension || strcmp(extension, other_extension) != 0) return false;
    size_t length = stem_length(file, extension);
    return length == stem_length(other, other_extension) && memcmp(file, other, length) == 0;
}
