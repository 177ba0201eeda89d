/* This checks that a call made the same arrays or objects as the reference's did, by comparing lists of class
 * names and counts. A submission's classes are first given the names of their partners in the reference. If
 * one class on each side has no partner, such as a private node class, the two are taken for each other. With
 * more and equal totals, there is no telling, and a person must decide. */
#include "harness/judge/grade/trial.h"

const char *render_allocations(Arena *arena, AllocationList allocations) {
    Buffer text = {.arena = arena};
    FOR_EACH (each, allocations) {
        if (text.size) buffer_add(&text, ", ");
        buffer_add(&text, text.size > LONGEST_RENDERING ? "..."
                          : each.count == 1             ? each.name
                                            : arena_format(arena, "%ld × %s", each.count, each.name));
        if (text.bytes[text.size - 1] == '.') break;
    }
    return text.size ? buffer_text(&text) : "none";
}

static bool same_allocations(AllocationList expected, AllocationList found) {
    bool is_same = expected.count == found.count;
    for (int index = 0; index < found.count && is_same; index++)
        is_same = expected.items[index].count == found.items[index].count &&
                  strcmp(expected.items[index].name, found.items[index].name) == 0;
    return is_same;
}

/* Its place among the suite's classes, or -1. */
static int class_index(const Comparer *comparer, const char *name) {
    for (int index = 0; index < comparer->suite->classes.count && index < comparer->partners.count; index++)
        if (strcmp(comparer->suite->classes.items[index].name, name) == 0) return index;
    return -1;
}

/* Allocations, split by whether their class has a partner. */
typedef struct {
    AllocationList paired;
    TextList unpaired_classes;
    long unpaired_count;
} Split;

static Split split_allocations(const Comparer *comparer, AllocationList allocations) {
    Split split = {0};
    FOR_EACH (each, allocations) {
        const char *name = arena_copy(comparer->arena, each.name, strcspn(each.name, "["));
        int index = class_index(comparer, name);
        if (!each.is_own || (index >= 0 && comparer->partners.items[index])) {
            PUSH(comparer->arena, split.paired, each);
            continue;
        }
        split.unpaired_count = count_sum(split.unpaired_count, each.count);
        if (!split.unpaired_classes.count || strcmp(LAST(split.unpaired_classes), name) != 0)
            PUSH(comparer->arena, split.unpaired_classes, name);
    }
    return split;
}

static AllocationList allocations_with_pair(Trial *trial, Metric metric, int index, const char *partner) {
    Comparer comparer = trial->comparer;
    comparer.partners = (TextList){0};
    FOR_EACH (each, trial->comparer.partners) PUSH(comparer.arena, comparer.partners, each);
    comparer.partners.items[index] = partner;
    return allocations_of(trial->run, trial->found, metric, &comparer);
}

/* With one free class on each side there is one way to pair them. With more, equal totals leave no way to
 * tell. */
static bool same_once_paired(Trial *trial, Metric metric, AllocationList expected, AllocationList found) {
    Comparer *comparer = &trial->comparer;
    Split wanted = split_allocations(comparer, expected), given = split_allocations(comparer, found);
    if (!wanted.unpaired_count || wanted.unpaired_count != given.unpaired_count ||
        !same_allocations(wanted.paired, given.paired))
        return false;
    int index = class_index(comparer, wanted.unpaired_classes.items[0]);
    if (index >= 0 && wanted.unpaired_classes.count == 1 && given.unpaired_classes.count == 1)
        return same_allocations(expected,
                                allocations_with_pair(trial, metric, index, given.unpaired_classes.items[0]));
    comparer->obstacle = arena_format(comparer->arena,
                                      "there is no telling which of the reference's classes %s stands for, "
                                      "so the allocations cannot be compared",
                                      given.unpaired_classes.items[0]);
    return false;
}

void check_allocations(Trial *trial, Check *check) {
    AllocationList expected = trial->expected->allocations[check->metric == METRIC_OBJECT_ALLOCATIONS];
    AllocationList found = allocations_of(trial->run, trial->found, check->metric, &trial->comparer);
    check->passed =
        same_allocations(expected, found) || same_once_paired(trial, check->metric, expected, found);
    check->found = check->passed
                       ? check->expected
                       : render_allocations(trial->run->arena,
                                            allocations_of(trial->run, trial->found, check->metric, NULL));
    if (!check->passed) locate_count(trial, check);
}
