/* `assay verify --format junit` writes a test suite for each reference, for a CI system to show. It has a
 * case for each aspect that was checked: whether the reference is sound, unchanged and strong. The gravest
 * remark on an aspect decides its case, whose detail is the text format's. */
#include "harness/judge/verify/output.h"

#include "harness/judge/report/junit.h"

enum { LONGEST_DETAIL = 64000 };

static const char *const aspect_names[ASPECT_COUNT] = {"sound", "unchanged", "strong"};

static Remark gravest_remark(const Verification *verification, Aspect aspect) {
    Remark gravest = {0};
    FOR_EACH (each, verification->remarks)
        if (remark_info[each.kind].aspect == aspect && each.gravity > gravest.gravity) gravest = each;
    return gravest;
}

static JunitBody body_of(Remark gravest, Page *detail) {
    if (!detail->text.size) return (JunitBody){0};
    const char *lines = plain_lines(detail, LONGEST_DETAIL);
    if (!gravest.gravity) return (JunitBody){.element = "system-out", .detail = lines};
    return (JunitBody){gravest.gravity == GRAVITY_NOT_JUDGED ? "error" : "failure",
                       remark_info[gravest.kind].name, gravest.problem.message, lines};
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
        add_junit_case(&cases, name, aspect_names[aspect], body_of(gravest, &detail));
        count++;
        errors += gravest.gravity == GRAVITY_NOT_JUDGED;
        failures += gravest.gravity && gravest.gravity != GRAVITY_NOT_JUDGED;
    }
    if (verification->impact) {
        Page detail = {.text = {.arena = arena}};
        write_impact(&detail, verification->impact);
        add_junit_case(&cases, name, "grades", body_of((Remark){0}, &detail));
    }
    buffer_format(
        &page->text,
        "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"0\">\n%s  </testsuite>\n",
        name, count, failures, errors, buffer_text(&cases));
}

static void finish_junit(Page *page, const Totals *totals) {
    (void)totals;
    buffer_add(&page->text, JUNIT_CLOSING);
}

const VerificationFormat verification_as_junit = {"junit", JUNIT_OPENING, "", add_junit, finish_junit};
