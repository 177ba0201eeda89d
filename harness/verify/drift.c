/* Holds a suite against its stored record, and stores it anew. Both are read by the same code, into lines
 * that are known by their method, test and fact, so their order does not matter. */
#include "harness/verify/verifier.h"

#include "grammar/table.h"
#include "grammar/text.h"
#include "harness/intake/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define UPDATE_HINT "`assay verify --update` records the suite as it is now"

enum { LARGEST_STORED_RECORD = 256 << 20 };

typedef struct Line {
    /* The method's line for a test or a setting, and the test's for a fact. */
    struct Line *parent;
    /* `value` is NULL for a method or a test. */
    const char *name, *value, *key;
    /* Lines of one name and parent, such as those of output, go by their turn. */
    int turn, namesakes;
} Line;

typedef struct {
    Arena *arena;
    LIST(Line *) lines;
    Table by_key;
    Line *subject, *test;
    bool has_ended;
    long version;
} Record;

static Line *line_of(const Record *record, const Line *line) {
    return table_find(&record->by_key, line->key, strlen(line->key));
}

static Line *add_line(Record *record, Line *parent, const char *name, const char *value) {
    Line *line = NEW(record->arena, Line);
    *line = (Line){
        parent, name, value, arena_format(record->arena, "%s\n%s", parent ? parent->key : "", name), 1, 1};
    Line *first = line_of(record, line);
    if (first) line->key = arena_format(record->arena, "%s\r%d", line->key, line->turn = ++first->namesakes);
    table_entry(&record->by_key, line->key, strlen(line->key))->value = line;
    PUSH(record->arena, record->lines, line);
    return line;
}

static bool read_line(Record *record, char *text) {
    char *colon = strstr(text, ": ");
    if (record->has_ended) return false;
    if (strcmp(text, "end") == 0) {
        record->has_ended = true;
    } else if (starts_with(text, "method ") || starts_with(text, "class ")) {
        record->subject = add_line(record, NULL, text, NULL);
        record->test = NULL;
    } else if (record->subject && (starts_with(text, "test ") || starts_with(text, "scenario ") ||
                                   starts_with(text, GENERATED_HEADING))) {
        record->test = add_line(record, record->subject, text, NULL);
    } else if (record->subject && colon) {
        *colon = '\0';
        add_line(record, record->test ? record->test : record->subject, text, colon + 2);
    } else {
        return false;
    }
    return true;
}

static char *trimmed(char *line) {
    size_t length = strlen(line);
    while (length && strchr(" \t\r", line[length - 1])) line[--length] = '\0';
    return line + strspn(line, " \t");
}

/* Returns how it is damaged, or NULL. Of another version only the number is read. */
static const char *read_record(Record *record, Arena *arena, Bytes bytes) {
    *record = (Record){.arena = arena, .by_key = {.arena = arena}};
    if (memchr(bytes.bytes, '\0', bytes.size))
        return "it is not UTF-8 text, and may have been saved as UTF-16";
    char *rest = arena_copy(arena, bytes.bytes, bytes.size), *end = NULL;
    if (starts_with(rest, BYTE_ORDER_MARK)) rest += strlen(BYTE_ORDER_MARK);
    for (int number = 1; rest; number++) {
        char *text = trimmed(strsep(&rest, "\n"));
        if (!*text || *text == '#') continue;
        if (starts_with(text, "<<<<<<<"))
            return arena_format(arena, "line %d starts a merge conflict", number);
        if (record->version) {
            if (!read_line(record, text)) return arena_format(arena, "line %d cannot be read", number);
            continue;
        }
        if (starts_with(text, RECORD_HEADING))
            record->version = strtol(text + strlen(RECORD_HEADING), &end, 10);
        if (record->version <= 0 || *end) return "it does not start with `" RECORD_HEADING "` and a version";
        if (record->version != RECORD_VERSION) return NULL;
    }
    return record->has_ended ? NULL : record->version ? "it is cut short" : "it is empty";
}

/* ---- Comparing */

static const char *name_in_turn(Arena *arena, const Line *line) {
    return line->turn > 1 ? arena_format(arena, "%s (%d)", line->name, line->turn) : line->name;
}

/* One of the two may be missing. */
static void add_drift(Verifier *verifier, const Line *before, const Line *now) {
    const Line *line = now ? now : before, *heading = line->value ? line->parent : line;
    Drift drift = {.subject = heading->parent ? heading->parent->name : heading->name,
                   .test = heading->parent ? name_in_turn(verifier->arena, heading) : NULL,
                   .fact = line->value ? name_in_turn(verifier->arena, line) : NULL,
                   .before = !before         ? NULL
                             : before->value ? before->value
                                             : "recorded",
                   .now = !now         ? NULL
                          : now->value ? now->value
                                       : "present"};
    PUSH(verifier->arena, verifier->found.drifts, drift);
}

/* What lies within a new or removed test or method is not listed again. */
static void compare(Verifier *verifier, const Record *stored, const Record *current) {
    FOR_EACH (line, current->lines) {
        const Line *before = line_of(stored, line);
        if (before ? line->value && (!before->value || strcmp(before->value, line->value) != 0)
                   : !line->parent || line_of(stored, line->parent))
            add_drift(verifier, before, line);
    }
    FOR_EACH (line, stored->lines)
        if (!line_of(current, line) && (!line->parent || line_of(current, line->parent)))
            add_drift(verifier, line, NULL);
}

static bool is_of_code(Drift drift) { return drift.fact && strcmp(drift.fact, CODE_FACT) == 0; }

/* `@Explore` takes its inputs from the code, and merely moving a method may bring others. So inputs that come
 * or go count only if the code has changed, when nothing says that they give what they would have. */
static void excuse_generated(Verifier *verifier) {
    Verification *found = &verifier->found;
    bool has_other_code = false;
    int kept = 0;
    FOR_EACH (drift, found->drifts) has_other_code |= is_of_code(drift);
    FOR_EACH (drift, found->drifts) {
        bool is_input = !drift.fact && drift.test && starts_with(drift.test, GENERATED_HEADING);
        if (is_input ? has_other_code : !is_of_code(drift)) found->drifts.items[kept++] = drift;
    }
    found->drifts.count = kept;
}

static void remark_on_drift(Verifier *verifier, const char *path) {
    bool has_facts = false;
    FOR_EACH (drift, verifier->found.drifts) has_facts |= drift.fact != NULL;
    remark(verifier, has_facts ? REMARK_DRIFT : REMARK_STALE_RECORD, (Location){0},
           has_facts ? "the suite has drifted from its record %s"
                     : "the record %s lists other tests than the suite",
           path_base(path))
        ->hint = "if that is meant, " UPDATE_HINT;
}

/* ---- The file */

/* It is written under a hidden name and then renamed, so an old record is never half replaced. It holds the
 * answers, so it is no more readable than the reference. */
static void store(Verifier *verifier, const char *path, const char *text) {
    const char *name = path_base(path), *hidden = arena_format(verifier->arena, "%.*s.%s.%d",
                                                               (int)(name - path), path, name, gettid());
    struct stat reference = {0};
    stat(verifier->found.path, &reference);
    /* A run that was killed may have left one. */
    unlink(hidden);
    int made = open(hidden, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (reference.st_mode & 0666) | 0600);
    FILE *file = made < 0 ? NULL : fdopen(made, "w");
    bool is_written = file && fputs(text, file) >= 0;
    if (file && fclose(file) != 0) is_written = false;
    verifier->found.is_recorded_anew = is_written && rename(hidden, path) == 0;
    if (verifier->found.is_recorded_anew) return;
    remark(verifier, REMARK_RECORD_ACCESS, (Location){0}, "the record %s cannot be written: %m", name);
    if (made >= 0) unlink(hidden);
}

void check_record(Verifier *verifier) {
    Arena *arena = verifier->arena;
    const char *path = arena_format(arena, "%s" RECORD_SUFFIX, verifier->found.path), *name = path_base(path),
               *text = record_text(verifier);
    Bytes bytes = read_whole_file(arena, path, LARGEST_STORED_RECORD);
    if (!bytes.bytes && errno != ENOENT) {
        remark(verifier, REMARK_RECORD_ACCESS, (Location){0}, "the record %s cannot be read: %m", name);
        return;
    }
    if (bytes.bytes && bytes_equal(bytes, bytes_of(text))) return;
    Record stored = {0}, current;
    const char *damage = bytes.bytes ? read_record(&stored, arena, bytes) : NULL;
    bool is_whole = bytes.bytes && !damage;
    if (is_whole && stored.version != RECORD_VERSION) {
        remark(verifier, REMARK_STALE_RECORD, (Location){0},
               "the record %s has version %ld, and this assay knows %d", name, stored.version, RECORD_VERSION)
            ->hint = "use a newer assay, or delete the record and make it again";
        return;
    }
    read_record(&current, arena, bytes_of(text));
    if (is_whole) compare(verifier, &stored, &current);
    if (verifier->wishes->updates && (!is_whole || verifier->found.drifts.count)) store(verifier, path, text);
    excuse_generated(verifier);
    if (verifier->wishes->updates || (is_whole && !verifier->found.drifts.count)) return;
    if (is_whole)
        remark_on_drift(verifier, path);
    else if (damage)
        remark(verifier, REMARK_DAMAGED_RECORD, (Location){0}, "the record %s is damaged: %s", name, damage)
            ->hint = "restore it, or else " UPDATE_HINT;
    else
        remark(verifier, REMARK_MISSING_RECORD, (Location){0}, "there is no record %s", name)->hint =
            UPDATE_HINT;
}
