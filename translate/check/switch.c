/* Switch statements and expressions (JLS 14.11, 15.28). */
#include "translate/check/checker.h"

typedef struct {
    Switch *selection;
    Type *type;
    bool is_enum, takes_constants, has_default, has_null;
    /* The labels so far: constants by their bytes, and the patterns that have no guard. */
    Table constants;
    VariableList enum_constants;
    PatternList patterns;
} Labels;

static void note_constant(Checker *checker, Labels *labels, const Expression *label, const void *key, size_t size) {
    TableEntry *entry = table_entry(&labels->constants, key, size);
    if (entry->value) error_at(checker, label->span, "this switch already has a case for %s", excerpt(checker, label->span));
    entry->value = labels;
}

static void check_enum_label(Checker *checker, Labels *labels, Expression *label) {
    if (labels->is_enum && label->kind == EXPRESSION_NAME && !label->access.target) {
        label->access.target = new_expression(checker, EXPRESSION_TYPE, label->span);
        label->access.target->type = labels->type;
    }
    check_against(checker, label, labels->type);
    if (label->kind == EXPRESSION_VARIABLE && label->access.variable->is_enum_constant) {
        note_constant(checker, labels, label, &label->access.variable, sizeof(Variable *));
        PUSH(checker->arena, labels->enum_constants, label->access.variable);
    } else if (!is_error(label->type)) {
        error_at(checker, label->span, "a case for `%s` must be an enum constant or a pattern", describe(checker, labels->type));
    }
}

static void check_constant_label(Checker *checker, Labels *labels, Expression *label) {
    if (label->kind != EXPRESSION_NULL && !labels->takes_constants) {
        check_enum_label(checker, labels, label);
        return;
    }
    check_against(checker, label, labels->type);
    const Constant *constant = label->constant;
    if (label->kind == EXPRESSION_NULL) labels->has_null = true;
    else if (!constant && !is_error(label->type)) error_at(checker, label->span, "a case must be a constant, such as a literal or a `final` variable");
    else if (constant && constant->primitive == PRIMITIVE_NONE) note_constant(checker, labels, label, constant->chars, (size_t)constant->length * sizeof(uint16_t));
    else if (constant) note_constant(checker, labels, label, &constant->integer, sizeof constant->integer);
}

static void check_pattern_labels(Checker *checker, Labels *labels, SwitchCase *each) {
    FOR_EACH(pattern, each->patterns) {
        check_pattern(checker, pattern, labels->type);
        if (is_primitive(labels->type)) error_at(checker, pattern->span, "a switch on `%s` cannot have patterns", describe(checker, labels->type));
        bool is_dominated = labels->has_default;
        FOR_EACH(earlier, labels->patterns)
            is_dominated |= earlier->binding && !is_error(earlier->type) && !is_error(pattern->type) && is_subtype(checker, type_erasure(checker, pattern->type), type_erasure(checker, earlier->type));
        if (is_dominated) error_at(checker, pattern->span, "an earlier case already matches all that this one does");
        bind_pattern(checker, pattern);
    }
    if (each->guard) check_condition(checker, each->guard);
    if (each->guard) bind_condition(checker, each->guard, true);
    if (!each->guard || (each->guard->constant && each->guard->constant->integer))
        FOR_EACH(pattern, each->patterns) PUSH(checker->arena, labels->patterns, pattern);
}

static void check_case(Checker *checker, Labels *labels, SwitchCase *each, bool is_statement) {
    const Scope *scope = checker->scope;
    if (each->is_arrow != labels->selection->cases.items[0]->is_arrow) error_at(checker, each->span, "one switch cannot mix `case ...:` and `case ... ->`");
    if (each->is_default && labels->has_default) error_at(checker, each->span, "this switch already has a `default`");
    FOR_EACH(label, each->constants) check_constant_label(checker, labels, label);
    check_pattern_labels(checker, labels, each);
    labels->has_default |= each->is_default;
    Statement *only = each->is_arrow ? each->body.items[0] : NULL;
    if (is_statement && only && only->kind == STATEMENT_YIELD) {
        if (!expression_is_statement(only->expression)) error_at(checker, only->span, "this is not a statement: it has a value but does nothing with it");
        only->kind = STATEMENT_EXPRESSION;
    }
    check_statements(checker, each->body);
    if (each->patterns.count) checker->scope = scope;
}

static const Variable *missing_constant(const Labels *labels, const ClassSymbol *symbol) {
    FOR_EACH(field, symbol->fields)
        if (field->is_enum_constant && !table_find(&labels->constants, &field, sizeof(Variable *))) return field;
    return NULL;
}

/* An enum whose constants all have a case counts as a pattern for its type. */
static bool is_exhaustive(Checker *checker, Labels *labels) {
    const ClassSymbol *last = NULL;
    FOR_EACH(constant, labels->enum_constants) {
        if (constant->owner == last || missing_constant(labels, last = constant->owner)) continue;
        Pattern *pattern = NEW(checker->arena, Pattern);
        *pattern = (Pattern){.binding = constant->declarator, .type = constant->type};
        PUSH(checker->arena, labels->patterns, pattern);
    }
    return patterns_cover(checker, labels->patterns, labels->type);
}

static Labels check_selector(Checker *checker, Switch *selection) {
    Type *type = check_value(checker, selection->selector), *bound = type_bound(checker, type);
    Primitive primitive = type_unboxed(type);
    bool is_small_number = primitive >= PRIMITIVE_BYTE && primitive <= PRIMITIVE_INT;
    if (is_primitive(type) && !is_small_number) {
        error_at(checker, selection->selector->span, "a switch cannot choose on a `%s`", describe(checker, type))->hint = "use `if` and `else`";
        type = bound = &type_error;
    }
    Labels labels = {.selection = selection, .type = bound, .constants = {.arena = checker->arena}};
    labels.is_enum = bound->kind == TYPE_CLASS && bound->symbol->kind == CLASS_KIND_ENUM;
    labels.takes_constants = is_small_number || type_is_known(bound, KNOWN_STRING) || is_error(type);
    return labels;
}

void check_switch(Checker *checker, Switch *selection, Statement *statement, Span span) {
    const Diagnostics *diagnostics = &checker->file->program->diagnostics;
    int reported = diagnostics->reported;
    Labels labels = check_selector(checker, selection);
    if (is_error(labels.type)) return;
    const Scope *scope = checker->scope;
    JumpTarget target = {checker->jumps, statement, selection};
    checker->jumps = &target;
    selection->must_match = !statement || !(labels.is_enum || labels.takes_constants);
    FOR_EACH(each, selection->cases) {
        check_case(checker, &labels, each, statement != NULL);
        selection->must_match |= each->patterns.count || labels.has_null;
    }
    checker->jumps = target.outer;
    checker->scope = scope;
    if (diagnostics->reported != reported) return;
    span.end = span.start + (int)sizeof "switch" - 1;
    if (!statement && !selection->results.count) error_at(checker, span, "this switch expression never gives a value");
    if (!selection->must_match || labels.has_default || is_exhaustive(checker, &labels)) return;
    const Variable *missing = labels.is_enum ? missing_constant(&labels, labels.type->symbol) : NULL;
    error_at(checker, span, "this switch must cover every possible value")->hint =
        missing ? arena_format(checker->arena, "add a case for `%s`, or a `default`", missing->name->text) : "add a `default`";
}
