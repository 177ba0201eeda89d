/* This compares a suite with the record stored beside its reference, and with `--update` stores it anew. The
 * suite's present record is written as text and read by the same code as the stored one, so the two can be
 * compared line by line, in any order. Each line that differs is reported as drift. */
#include "harness/judge/verify/verifier.h"

#include "grammar/support/text.h"
#include "harness/judge/intake/whole_file.h"
#include "harness/judge/verify/record_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define UPDATE_HINT "`assay verify --update` records the suite as it is now"

enum { LARGEST_STORED_RECORD = 256 << 20 };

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

/* Version 1 has no details, and its orders of growth counted the digits of numbers. */
static bool is_known_to(const Record *stored, const Line *line) {
    if (stored->version > 1 || !line->value) return true;
    const char *alternative_end = line->name[0] == '[' ? strstr(line->name, "] ") : NULL,
               *fact = alternative_end ? alternative_end + strlen("] ") : line->name;
    return !starts_with(fact, DETAIL_FACT) && strcmp(fact, "growth") != 0;
}

/* What lies within a new or removed test or method is not listed again. */
static void compare(Verifier *verifier, const Record *stored, const Record *current) {
    FOR_EACH (line, current->lines) {
        const Line *before = line_of(stored, line);
        if (!is_known_to(stored, line)) continue;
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
    if (is_whole && stored.version > RECORD_VERSION) {
        remark(verifier, REMARK_STALE_RECORD, (Location){0},
               "the record %s has version %ld, and this assay knows %d", name, stored.version, RECORD_VERSION)
            ->hint = "use a newer assay, or delete the record and make it again";
        return;
    }
    read_record(&current, arena, bytes_of(text));
    if (is_whole) compare(verifier, &stored, &current);
    bool is_outdated = !is_whole || stored.version < RECORD_VERSION || verifier->found.drifts.count;
    if (verifier->wishes->updates && is_outdated) store(verifier, path, text);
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
