/* The annotations of the test specification language, and the rules that all of one kind share.
 *
 * To add one, write a function that reads it, declare that in reader.h, and give it a row here. The checks,
 * such as `@CountLoopIterations`, have their rows in the table of metrics instead, and share one function. */
#include "harness/worker/suite/reader.h"

enum { ANY_NUMBER = -1 };

typedef struct {
    const char *name;
    void (*read)(Comment *comment, const Annotation *annotation);
    AnnotationKind kind;
    /* With ANY_NUMBER the function checks the arguments. Otherwise the example is shown if they do not fit.
     */
    int argument_count;
    const char *example;
    bool may_repeat, takes_block;
} Rule;

/* clang-format off */
static const Rule rules[] = {
    {"Test",            read_call,        ANNOTATION_STARTS_TEST,    ANY_NUMBER, NULL, true, false},
    {"Scenario",        read_scenario,    ANNOTATION_STARTS_TEST,    ANY_NUMBER, NULL, true, true},
    {"CheckComplexity", read_series,      ANNOTATION_STARTS_TEST,    ANY_NUMBER, NULL, true, false},
    {"Explore",         read_exploration, ANNOTATION_STARTS_TEST,    ANY_NUMBER, NULL, true, false},
    {"Points",          read_points,      ANNOTATION_DESCRIBES_TEST, 1, "(2)", false, false},
    {"Hidden",          read_hidden,      ANNOTATION_DESCRIBES_TEST, 0, "", false, false},
    {"Hint",            read_hint,        ANNOTATION_DESCRIBES_TEST, 1, "(\"advice\")", false, false},
    {"Expect",          read_expected,    ANNOTATION_FEEDS_TEST,     1, "(value)", false, false},
    {"Input",           read_input,       ANNOTATION_FEEDS_TEST,     1, "(\"text\")", false, false},
    {"File",            read_given_file,  ANNOTATION_FEEDS_TEST,     2, "(\"name\", \"text\")", true, false},
    {"Limit",           read_limits,      ANNOTATION_SETTING,        ANY_NUMBER, NULL, true, false},
    {"Tolerance",       read_tolerance,   ANNOTATION_SETTING,        ANY_NUMBER, NULL, true, false},
    {"Fixture",         read_fixture,     ANNOTATION_HELPER,         ANY_NUMBER, NULL, false, false},
    {"Alternative",     read_alternative, ANNOTATION_VERSION,        ANY_NUMBER, NULL, false, false},
    {"Incorrect",       read_alternative, ANNOTATION_VERSION,        ANY_NUMBER, NULL, false, false},
    {"Assume",          read_assumption,  ANNOTATION_PREMISE,        ANY_NUMBER, NULL, true, false},
};
/* clang-format on */

_Static_assert(COUNT_OF(rules) <= 8 * sizeof(((Comment *)NULL)->described), "each rule has a bit");

static const Rule check_rule = {NULL, read_metric, ANNOTATION_SETTING, ANY_NUMBER, NULL, true, false};

static const Rule *rule_for(const Annotation *annotation) {
    for (const Rule *rule = rules; rule != rules + COUNT_OF(rules); rule++)
        if (name_is(annotation->name, rule->name)) return rule;
    return metric_named(annotation) == METRIC_COUNT ? NULL : &check_rule;
}

bool is_of_kind(const Annotation *annotation, AnnotationKind kind) {
    const Rule *rule = rule_for(annotation);
    return rule && rule->kind == kind;
}

TextList annotation_names(Arena *arena) {
    TextList names = {0};
    for (int index = 0; index < COUNT_OF(rules); index++) PUSH(arena, names, rules[index].name);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        if (metric_info[metric].annotation) PUSH(arena, names, metric_info[metric].annotation);
    PUSH(arena, names, NULL);
    return names;
}

/* The grammar lets any annotation have any of the special forms. */
static const char *extra_form(const Rule *rule, const Annotation *annotation) {
    bool takes_threshold = rule == &check_rule && metric_info[metric_named(annotation)].unit;
    if (annotation->body && !(rule && rule->takes_block)) return "a block";
    return (annotation->qualifier || annotation->is_percentage) && !takes_threshold ? "a threshold" : NULL;
}

/* Returns whether there is a test that the annotation can be about. */
static bool describe_last_test(Comment *comment, const Rule *rule, const Annotation *annotation) {
    Reader *reader = comment->reader;
    unsigned long bit = 1UL << (rule - rules);
    const char *problem = reader->suite->tests.count == comment->first_test
                              ? "`@%s` must follow the test that it is about"
                          : rule->kind == ANNOTATION_FEEDS_TEST && LAST(reader->suite->tests).is_generated
                              ? "`@%s` cannot follow `@Explore`"
                          : !rule->may_repeat && comment->described & bit ? "this test already has `@%s`"
                                                                          : NULL;
    comment->described |= bit;
    if (problem) complain(reader, annotation->span, problem, rule->name);
    return !problem;
}

void read_annotation(Comment *comment, const Annotation *annotation) {
    Reader *reader = comment->reader;
    const Rule *rule = rule_for(annotation);
    const char *extra = extra_form(rule, annotation);
    if (extra)
        complain(reader, annotation->span, "`@%s` cannot have %s", annotation->name->text, extra);
    else if (!rule)
        report_unknown_annotation(reader, annotation);
    if (extra || !rule) return;
    bool is_about_test = rule->kind == ANNOTATION_DESCRIBES_TEST || rule->kind == ANNOTATION_FEEDS_TEST;
    /* An exploration has rows in place of the comment's own tests. */
    if (reader->target && (is_about_test || rule->kind == ANNOTATION_STARTS_TEST)) return;
    if (rule->kind == ANNOTATION_STARTS_TEST) comment->described = 0;
    if (is_about_test && !describe_last_test(comment, rule, annotation)) return;
    if (rule->argument_count != ANY_NUMBER && annotation->arguments.count != rule->argument_count)
        complain(reader, annotation->span, "this is written as `@%s%s`", rule->name, rule->example);
    else
        rule->read(comment, annotation);
}
