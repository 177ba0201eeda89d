/* An annotation describes the test before it, unless it opens a line that has a test later on. This file
 * moves each line's first test to the front of its line, so that the readers of a comment need only the first
 * rule. An annotation that takes several lines, as a scenario does, counts as being on one. */
#include "harness/worker/suite/reader.h"

static bool is_test(const Annotation *annotation) { return is_of_kind(annotation, ANNOTATION_STARTS_TEST); }

static bool is_test_data(const Annotation *annotation) {
    return is_of_kind(annotation, ANNOTATION_FEEDS_TEST);
}

static bool is_hidden(const Annotation *annotation) { return name_is(annotation->name, "Hidden"); }

/* The index of the first annotation from `start` that is of this kind, or else `end`. */
static int find(AnnotationList annotations, int start, int end, bool (*is_wanted)(const Annotation *)) {
    while (start < end && !is_wanted(annotations.items[start])) start++;
    return start;
}

static int line_end(const Source *source, AnnotationList annotations, int start) {
    int end = start + 1;
    for (; end < annotations.count; end++) {
        int gap = annotations.items[end - 1]->span.end;
        size_t size = (size_t)(annotations.items[end]->span.start - gap);
        if (memchr(source->text + gap, '\n', size) || memchr(source->text + gap, '\r', size)) break;
    }
    return end;
}

/* Java's annotations stand above what they describe, so a `@Hidden` on a line without a test may well be
 * meant for the next one, which would then be shown. Beside a test's data, it is about the test that has the
 * data. */
static void refuse_lone_hidden(Diagnostics *diagnostics, const Source *source, AnnotationList annotations,
                               int start, int end) {
    int hidden = find(annotations, start, end, is_hidden);
    if (hidden == end || find(annotations, start, end, is_test_data) < end) return;
    if (find(annotations, 0, start, is_test) < start &&
        find(annotations, end, annotations.count, is_test) < annotations.count)
        diagnostics_add(diagnostics, SEVERITY_ERROR, source, annotations.items[hidden]->span,
                        "this `@Hidden` stands between two tests, and could be about either")
            ->hint = "put it on the same line as the test to hide";
}

void arrange_test_lines(Diagnostics *diagnostics, const Source *source, AnnotationList annotations) {
    for (int start = 0, end = 0; start < annotations.count; start = end) {
        end = line_end(source, annotations, start);
        int test = find(annotations, start, end, is_test);
        if (test == end) {
            refuse_lone_hidden(diagnostics, source, annotations, start, end);
            continue;
        }
        Annotation *moved = annotations.items[test];
        for (; test > start; test--) annotations.items[test] = annotations.items[test - 1];
        annotations.items[start] = moved;
    }
}
