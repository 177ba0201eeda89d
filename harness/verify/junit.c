/* JUnit XML: a suite for each reference, and a case for each aspect that was checked. */
#include "harness/verify/output.h"

#include "harness/report/quoting.h"

enum { LONGEST_DETAIL = 64000 };

static const char *const aspect_names[ASPECT_COUNT] = {"sound", "unchanged", "strong"};

static Remark gravest_remark(const Verification *verification, Aspect aspect) {
    Remark gravest = {0};
    FOR_EACH (each, verification->remarks)
        if (remark_info[each.kind].aspect == aspect && each.gravity > gravest.gravity) gravest = each;
    return gravest;
}

static void add_case(Buffer *text, const char *class_name, const char *name, Remark gravest, Page *detail) {
    const char *element = !gravest.gravity                        ? "system-out"
                          : gravest.gravity == GRAVITY_NOT_JUDGED ? "error"
                                                                  : "failure";
    buffer_format(text, "    <testcase classname=\"%s\" name=\"%s\"", class_name, name);
    if (!detail->text.size) {
        buffer_add(text, "/>\n");
        return;
    }
    buffer_format(text, ">\n      <%s", element);
    if (gravest.gravity)
        buffer_format(text, " type=\"%s\" message=\"%s\"", remark_info[gravest.kind].name,
                      as_attribute(text->arena, gravest.problem.message));
    buffer_add_char(text, '>');
    add_markup(text, plain_lines(detail, LONGEST_DETAIL));
    buffer_format(text, "</%s>\n    </testcase>\n", element);
}

static void add_junit(Page *page, const Verification *verification) {
    Arena *arena = page->text.arena;
    Buffer cases = {.arena = arena};
    const char *name = as_attribute(arena, verification->path);
    const bool is_checked[ASPECT_COUNT] = {verification->is_usable, verification->is_usable,
                                           verification->scores[SCORE_LINE].is_measured};
    int count = verification->impact != NULL, failures = 0, errors = 0;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        Remark gravest = gravest_remark(verification, aspect);
        Page detail = {.text = {.arena = arena}};
        if (!is_checked[aspect] && !gravest.gravity) continue;
        write_aspect(&detail, verification, aspect);
        add_case(&cases, name, aspect_names[aspect], gravest, &detail);
        count++;
        errors += gravest.gravity == GRAVITY_NOT_JUDGED;
        failures += gravest.gravity && gravest.gravity != GRAVITY_NOT_JUDGED;
    }
    if (verification->impact) {
        Page detail = {.text = {.arena = arena}};
        write_impact(&detail, verification->impact);
        add_case(&cases, name, "grades", (Remark){0}, &detail);
    }
    buffer_format(&page->text,
                  "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n%s  </testsuite>\n",
                  name, count, failures, errors, buffer_text(&cases));
}

static void finish_junit(Page *page, const Totals *totals) {
    (void)totals;
    buffer_add(&page->text, "</testsuites>\n");
}

const VerificationFormat verification_as_junit = {
    "junit", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", "", add_junit, finish_junit};
