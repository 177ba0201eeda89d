/* This writes what Moodle's Virtual Programming Lab reads from an evaluation: a block of comments made from
 * the report's digest, and then the grade, scaled to the activity's range. VPL's markers count only at the
 * start of a line, so no line starts with a student's text. */
#include "harness/judge/report/digest.h"
#include "harness/judge/report/output.h"

#include <math.h>
#include <stdlib.h>

/* Older servers cut the output at 32 KB, and the grade comes last. */
enum { ROOM = 24000 };
enum { DEFAULT_TOP_GRADE = 100 };

static void add_preformatted(Buffer *text, const char *plain) {
    for (size_t size; *plain; plain += size + (plain[size] == '\n')) {
        size = strcspn(plain, "\n");
        buffer_format(text, ">%.*s\n", (int)size, plain);
    }
}

/* A heading that ended as `abs(-1)` does would be read as a deduction, so the points come last. */
static void add_entry(Buffer *text, const DigestEntry *entry) {
    buffer_format(text, "-%s: %s\n", entry->name, entry_points(text->arena, entry));
    add_preformatted(text, entry->text);
}

static double number_from_environment(const char *name, double otherwise) {
    const char *value = getenv(name);
    char *end = NULL;
    double number = value ? strtod(value, &end) : NAN;
    return isfinite(number) && end != value ? number : otherwise;
}

/* Moodle keeps five decimals. */
static void add_grade(Buffer *text, double fraction) {
    double least = number_from_environment("VPL_GRADEMIN", 0),
           most = number_from_environment("VPL_GRADEMAX", DEFAULT_TOP_GRADE);
    buffer_format(text, "Grade :=>> %.5f\n", least + fraction * (most - least));
}

/* Without a grade line, VPL proposes no grade. */
void add_for_vpl(Output *output, Page *page, const Report *report) {
    (void)output;
    Buffer *text = &page->text;
    Digest digest = digest_of(text->arena, report, ROOM);
    buffer_add(text, "<|--\n");
    add_preformatted(text, digest.overview);
    FOR_EACH (entry, digest.entries) add_entry(text, &entry);
    buffer_add(text, "--|>\n");
    if (has_score(report)) add_grade(text, digest.fraction);
}
