/* This reads a report back from the JSON that json.c writes, for `assay report` and `assay verify`. The files
 * may have been cut or edited, so nothing is assumed of them. YAJL parses a line into a tree, and each
 * accessor notes the first key that is missing or wrong and gives a harmless value, so that the reading is
 * checked once, at the end. */
#include "harness/judge/report/format.h"

#include "grammar/support/text.h"
#include "harness/judge/report/json_tree.h"

#include <limits.h>

typedef struct {
    Arena *arena;
    Report *report;
    /* The first key that is missing or has a value that cannot be. */
    const char *bad_key;
} Reading;

static void require(Reading *reading, bool is_sound, const char *key) {
    if (!is_sound && !reading->bad_key) reading->bad_key = key;
}

static const char *copy_of(Reading *reading, yajl_val value) {
    return arena_text(reading->arena, YAJL_GET_STRING(value));
}

static const char *optional_text(Reading *reading, yajl_val object, const char *key) {
    return copy_of(reading, member(object, key, yajl_t_string));
}

static const char *text(Reading *reading, yajl_val object, const char *key) {
    const char *found = optional_text(reading, object, key);
    require(reading, found, key);
    return found ? found : "";
}

static bool flag(yajl_val object, const char *key) { return member(object, key, yajl_t_true); }

static double real(Reading *reading, yajl_val object, const char *key, double absent) {
    yajl_val value = member(object, key, yajl_t_number);
    bool is_sound = YAJL_IS_DOUBLE(value) && value->u.number.d >= 0 && value->u.number.d < (double)LONG_MAX;
    require(reading, !value || is_sound, key);
    return is_sound ? value->u.number.d : absent;
}

static int small(Reading *reading, yajl_val object, const char *key) {
    double number = real(reading, object, key, 0);
    require(reading, number <= INT_MAX, key);
    return number <= INT_MAX ? (int)number : 0;
}

static TextList texts(Reading *reading, yajl_val object, const char *key) {
    TextList list = {0};
    FOR_EACH (value, array(object, key))
        if (YAJL_IS_STRING(value)) PUSH(reading->arena, list, copy_of(reading, value));
    return list;
}

static Metric read_metric(Reading *reading, yajl_val object) {
    const char *name = text(reading, object, "metric");
    Metric metric = METRIC_COUNT - 1;
    while (metric > 0 && strcmp(metric_info[metric].name, name) != 0) metric--;
    require(reading, strcmp(metric_info[metric].name, name) == 0, "metric");
    return metric;
}

static Location read_location(Reading *reading, yajl_val object) {
    Location location = {.file = optional_text(reading, object, "file"),
                         .line = small(reading, object, "line"),
                         .column = small(reading, object, "column"),
                         .count = (long)real(reading, object, "count", 0),
                         .method = optional_text(reading, object, "method"),
                         .span = {small(reading, object, "start"), small(reading, object, "end")}};
    FOR_EACH (counted, reading->report->sources)
        if (location.file && strcmp(counted.source->name, location.file) == 0 &&
            location.span.start <= location.span.end && location.span.end <= counted.source->size)
            location.source = counted.source;
    return location;
}

static void read_values(Reading *reading, yajl_val object, Check *check) {
    bool is_counted = metric_info[check->metric].unit != NULL;
    check->has_found = member(object, "found", is_counted ? yajl_t_number : yajl_t_string);
    check->expected = optional_text(reading, object, "expected");
    check->found = optional_text(reading, object, "found");
    check->expected_count = (long)real(reading, object, "expected", 0);
    check->found_count = (long)real(reading, object, "found", 0);
    require(reading, is_counted || check->expected, "expected");
    check->threshold.is_relative = member(object, "threshold_percent", yajl_t_number);
    check->threshold.amount =
        real(reading, object, check->threshold.is_relative ? "threshold_percent" : "threshold", 0);
    check->threshold.is_upper_bound = flag(object, "at_most");
    check->threshold.is_lower_bound = flag(object, "at_least");
}

static Leniencies read_near_miss(Reading *reading, yajl_val object) {
    Leniencies needed = 0;
    FOR_EACH (name, texts(reading, object, "near_miss")) {
        Leniency each = 0;
        while (each < LENIENCY_COUNT && strcmp(leniency_info[each].name, name) != 0) each++;
        require(reading, each < LENIENCY_COUNT, "near_miss");
        if (each < LENIENCY_COUNT) needed |= 1U << each;
    }
    return needed;
}

static Check read_check(Reading *reading, yajl_val object) {
    Check check = {.metric = read_metric(reading, object),
                   .passed = flag(object, "passed"),
                   .statement = optional_text(reading, object, "statement"),
                   .note = optional_text(reading, object, "note"),
                   .details = texts(reading, object, "details"),
                   .instructor_details = texts(reading, object, "instructor_details"),
                   .near_miss = read_near_miss(reading, object)};
    read_values(reading, object, &check);
    if (!check.passed) check.message = text(reading, object, "message");
    FOR_EACH (place, array(object, "locations")) {
        PUSH(reading->arena, check.locations, read_location(reading, place));
        require(reading, LAST(check.locations).file, "file");
    }
    FOR_EACH (point, array(object, "growth"))
        PUSH(reading->arena, check.points,
             ((GrowthPoint){small(reading, point, "n"), (long)real(reading, point, "expected", 0),
                            (long)real(reading, point, "found", -1)}));
    return check;
}

static Problem read_problem(Reading *reading, yajl_val object) {
    return (Problem){read_location(reading, object), text(reading, object, "message"),
                     optional_text(reading, object, "hint")};
}

static TestResult read_test(Reading *reading, yajl_val object) {
    TestResult test = {.name = text(reading, object, "name"),
                       .hint = optional_text(reading, object, "hint"),
                       .question = optional_text(reading, object, "question"),
                       .approach = optional_text(reading, object, "way"),
                       .input = optional_text(reading, object, "input"),
                       .assumption = optional_text(reading, object, "assumption"),
                       .withheld = optional_text(reading, object, "withheld"),
                       .points = real(reading, object, "points", 1),
                       .credit = real(reading, object, "earned", 0),
                       .passed = flag(object, "passed"),
                       .is_void = flag(object, "void"),
                       .is_hidden = flag(object, "hidden"),
                       .is_slow = flag(object, "slow"),
                       .stopped_after = (long)real(reading, object, "stopped_after", 0),
                       .is_unbound = flag(object, "not_run")};
    yajl_val obstacle = member(object, "obstacle", yajl_t_object);
    if (obstacle) test.obstacle = read_problem(reading, obstacle);
    require(reading, !obstacle || (!test.passed && !has_score(reading->report)), "obstacle");
    FOR_EACH (check, array(object, "checks")) PUSH(reading->arena, test.checks, read_check(reading, check));
    return test;
}

static CountedSource read_source(Reading *reading, yajl_val object) {
    const char *source = text(reading, object, "text");
    CountedSource counted = {
        .source = source_new(reading->arena, text(reading, object, "file"), source, (int)strlen(source))};
    FOR_EACH (count, array(object, "counts"))
        PUSH(reading->arena, counted.counts,
             ((LineCount){small(reading, count, "line"), read_metric(reading, count),
                          (long)real(reading, count, "count", 0)}));
    return counted;
}

static void read_head(Reading *reading, yajl_val root) {
    Sender *sender = &reading->report->sender;
    const char *platform = optional_text(reading, root, "platform");
    require(reading, small(reading, root, "version") == JSON_VERSION, "version");
    reading->report->submission = text(reading, root, "submission");
    reading->report->comment = optional_text(reading, root, "comment");
    reading->report->fingerprint =
        (Fingerprint){optional_text(reading, root, "suite"), optional_text(reading, root, "solver")};
    *sender = (Sender){.platform = platform ? platform_named(platform) : PLATFORM_NONE,
                       .is_late = flag(root, "late"),
                       .position = small(reading, root, "position"),
                       .class_size = small(reading, root, "class_size")};
    require(reading, sender->platform != PLATFORM_COUNT, "platform");
    FOR_EACH (student, array(root, "students"))
        PUSH(reading->arena, sender->students,
             ((Student){text(reading, student, "id"), text(reading, student, "name")}));
}

static void read_verdict(Reading *reading, yajl_val root) {
    Report *report = reading->report;
    const char *status = text(reading, root, "status");
    while (report->status < STATUS_ERROR && strcmp(status_name(report->status), status) != 0)
        report->status++;
    require(reading, strcmp(status_name(report->status), status) == 0, "status");
    report->max_score = real(reading, root, "max_score", -1);
    report->score = real(reading, root, "score", has_score(report) ? -1 : 0);
    require(reading, report->max_score >= 0, "max_score");
    require(reading, report->score >= 0, "score");
    report->is_slow = flag(root, "slow");
}

static void read_whole(Reading *reading, yajl_val root) {
    Report *report = reading->report;
    read_head(reading, root);
    read_verdict(reading, root);
    report->title = optional_text(reading, root, "title");
    report->file_count = small(reading, root, "file_count");
    report->left_out = texts(reading, root, "left_out");
    report->has_sources = member(root, "sources", yajl_t_array);
    FOR_EACH (source, array(root, "sources"))
        PUSH(reading->arena, report->sources, read_source(reading, source));
    FOR_EACH (test, array(root, "tests")) PUSH(reading->arena, report->tests, read_test(reading, test));
    FOR_EACH (test, report->tests) report->score += has_score(report) ? 0 : earned_points(&test);
    FOR_EACH (problem, array(root, "diagnostics")) {
        PUSH(reading->arena, report->problems, read_problem(reading, problem));
        report->has_hidden_problem |=
            flag(problem, "hidden") && !is_obstacle(report, &LAST(report->problems), true);
    }
    require(reading, has_score(report) || report->problems.count, "diagnostics");
}

static const char *parse(Arena *arena, const char *json, Report *report, void (*read)(Reading *, yajl_val)) {
    Reading reading = {arena, report, NULL};
    yajl_val root = parse_json_tree(json);
    *report = (Report){0};
    if (!root) return "this is not a whole line of JSON";
    read(&reading, root);
    yajl_tree_free(root);
    return reading.bad_key
               ? arena_format(arena,
                              "this is not a report that this assay can read: `%s` is missing or wrong",
                              reading.bad_key)
               : NULL;
}

/* Within a string, the quotes would be escaped. If a tool has put the keys in another order, all of it is
 * parsed. */
const char *read_json_head(Arena *arena, Bytes line, Report *report) {
    static const char key[] = ",\"status\":";
    const char *end = memmem(line.bytes, line.size, key, strlen(key));
    if (end &&
        !parse(arena, arena_format(arena, "%.*s}", (int)(end - line.bytes), line.bytes), report, read_head))
        return NULL;
    return parse(arena, arena_copy(arena, line.bytes, line.size), report, read_head);
}

const char *read_json(Arena *arena, Bytes line, Report *report) {
    return parse(arena, arena_copy(arena, line.bytes, line.size), report, read_whole);
}

Bytes json_of_line(const char *line, size_t size) {
    const char *start = without_start(line, BYTE_ORDER_MARK);
    bool is_blank = !start[strspn(start, " \t\r\n")];
    return (Bytes){start, is_blank ? 0 : size - (size_t)(start - line)};
}
