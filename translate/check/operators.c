/* The types of unary, binary and assignment operators (JLS 15.14 to 15.26). */
#include "translate/check/checker.h"

#include "translate/check/constant.h"

static Type *reject_operand(Checker *checker, const Expression *expression, Type *type) {
    if (!is_error(type))
        error_at(checker, expression->focus, "`%s` cannot be applied to a value of type `%s`",
                 excerpt(checker, expression->focus), describe(checker, type));
    return &type_error;
}

Type *check_unary(Checker *checker, Expression *expression) {
    Operator operator_kind = expression->operation.operator_kind;
    Expression *operand = expression->operation.left;
    Primitive primitive = type_unboxed(check_value(checker, operand));
    bool fits = operator_kind == OPERATOR_NOT          ? primitive == PRIMITIVE_BOOLEAN
                : operator_kind == OPERATOR_COMPLEMENT ? is_integral(primitive)
                                                       : is_numeric(primitive);
    if (!fits) return reject_operand(checker, expression, operand->type);
    primitive = promoted(primitive, primitive);
    if (operand->constant)
        expression->constant = constant_new(
            checker->arena, constant_unary(operator_kind, constant_converted(*operand->constant, primitive)));
    return &primitive_types[primitive];
}

/* The fields that a constructor may not set itself, although flow analysis would let it. */
static void check_constructor_target(Checker *checker, const Expression *target) {
    const Variable *field = target->access.variable;
    if (field->owner != checker->owner || is_static(field->modifiers) ||
        (target->access.target && target->access.target->kind != EXPRESSION_THIS))
        return;
    const Call *call = pending_constructor_call(checker, target->span);
    if (checker->method->member->is_compact)
        error_at(checker, target->span, "a compact constructor cannot set the field `%s`", field->name->text)
            ->hint = "assign to the parameter, without `this.`";
    else if (call &&
             (field->declarator->initializer || (field->modifiers & MODIFIER_FINAL && !call->calls_super)))
        error_at(checker, target->span,
                 "`%s` cannot be set here, since it gets its value after the other constructor is called",
                 field->name->text);
}

/* The declared type of what is assigned to. Flow analysis looks after `final`. */
static Type *check_target(Checker *checker, Expression *target) {
    Type *type = check_value(checker, target);
    if (is_error(type)) return type;
    target->constant = NULL;
    if (target->kind == EXPRESSION_INDEX) return type_bound(checker, target->operation.left->type)->element;
    if (target->kind == EXPRESSION_VARIABLE) {
        const Variable *variable = target->access.variable;
        if (checker->method && checker->method->kind == METHOD_CONSTRUCTOR)
            check_constructor_target(checker, target);
        if (variable->kind != VARIABLE_FIELD || is_static(variable->modifiers)) return variable->type;
        return type_as_member(checker, variable->type, variable->owner,
                              target->access.target ? target->access.target->type
                                                    : target->access.holder->type);
    }
    if (target->kind == EXPRESSION_LENGTH)
        error_at(checker, target->focus, "an array's length cannot be changed");
    else
        error_at(checker, target->focus, "only a variable or an array element can be given a new value")
            ->hint = target->kind == EXPRESSION_BINARY ? "to compare, write `==`"
                     : target->kind == EXPRESSION_CALL
                         ? "a call only gives a value; to compare it, write `==`"
                         : NULL;
    return &type_error;
}

Type *check_increment(Checker *checker, Expression *expression) {
    Type *type = check_target(checker, expression->operation.left);
    return is_numeric(type_unboxed(type)) ? type : reject_operand(checker, expression, type);
}

Primitive operand_primitive(Operator operator_kind, Type *left, Type *right) {
    Primitive first = type_unboxed(left), second = type_unboxed(right);
    bool are_numbers = is_numeric(first) && is_numeric(second),
         are_whole = is_integral(first) && is_integral(second);
    bool are_booleans = first == PRIMITIVE_BOOLEAN && second == PRIMITIVE_BOOLEAN, fits = false;
    switch (operator_info[operator_kind].rule) {
    case RULE_SHIFT: return are_whole ? promoted(first, first) : PRIMITIVE_NONE;
    case RULE_EQUALITY:
        fits = (are_numbers || are_booleans) && (is_primitive(left) || is_primitive(right));
        break;
    case RULE_BITWISE: fits = are_whole || are_booleans; break;
    case RULE_LOGICAL: fits = are_booleans; break;
    default: fits = are_numbers;
    }
    return fits ? promoted(first, second) : PRIMITIVE_NONE;
}

bool is_concatenation(Operator operator_kind, Type *left, Type *right) {
    return operator_kind == OPERATOR_ADD &&
           (type_is_known(left, KNOWN_STRING) || type_is_known(right, KNOWN_STRING) ||
            (left->kind == TYPE_VARIABLE && left->upper &&
             is_concatenation(operator_kind, left->upper, right)) ||
            (right->kind == TYPE_VARIABLE && right->upper &&
             is_concatenation(operator_kind, left, right->upper)));
}

static const char *operator_hint(Checker *checker, const Expression *expression, Type *left, Type *right) {
    OperatorRule rule = operator_info[expression->operation.operator_kind].rule;
    const Expression *first = expression->operation.left;
    bool has_string = type_is_known(left, KNOWN_STRING) || type_is_known(right, KNOWN_STRING);
    if (rule == RULE_ORDER && first->kind == EXPRESSION_BINARY &&
        operator_info[first->operation.operator_kind].rule == RULE_ORDER)
        return "comparisons cannot be chained; write `a < b && b < c`";
    if (rule == RULE_ORDER && type_unboxed(left) == PRIMITIVE_NONE && is_identical(checker, left, right))
        return "objects are put in order with `compareTo`";
    if (has_string && (left == TYPE_OF(CHAR) || right == TYPE_OF(CHAR)))
        return "a `char` is written in single quotes, and a string in double quotes";
    if (rule == RULE_ARITHMETIC && first->kind == EXPRESSION_BINARY && !first->is_parenthesized &&
        type_is_known(left, KNOWN_STRING))
        return "the `+` before it has already made text; put parentheses around the arithmetic";
    if (expression->operation.operator_kind == OPERATOR_XOR && is_floating(type_unboxed(left)))
        return "`^` is not a power; use `Math.pow`";
    return rule == RULE_LOGICAL ? "each side must be a whole condition" : NULL;
}

static Type *result_of(Checker *checker, const Expression *expression, Type *left, Type *right) {
    Operator operator_kind = expression->operation.operator_kind;
    OperatorRule rule = operator_info[operator_kind].rule;
    if (is_error(left) || is_error(right)) return &type_error;
    if (is_concatenation(operator_kind, left, right)) return known_type(checker, KNOWN_STRING);
    Primitive primitive = operand_primitive(operator_kind, left, right);
    if (primitive != PRIMITIVE_NONE)
        return rule == RULE_ORDER || rule == RULE_EQUALITY ? TYPE_OF(BOOLEAN) : &primitive_types[primitive];
    if (rule == RULE_EQUALITY && !is_primitive(left) && !is_primitive(right) &&
        is_castable(checker, left, right))
        return TYPE_OF(BOOLEAN);
    error_at(checker, expression->focus, "`%s` cannot be used between `%s` and `%s`",
             excerpt(checker, expression->focus), describe(checker, left), describe(checker, right))
        ->hint = operator_hint(checker, expression, left, right);
    return &type_error;
}

static const Constant *fold(Checker *checker, Operator operator_kind, const Expression *left,
                            const Expression *right) {
    if (is_concatenation(operator_kind, left->type, right->type))
        return constant_joined(checker->arena, left->constant, right->constant);
    Primitive primitive = operand_primitive(operator_kind, left->type, right->type);
    Constant result = {.primitive = PRIMITIVE_BOOLEAN};
    if (primitive == PRIMITIVE_NONE)
        result.integer =
            constant_equals(left->constant, right->constant) == (operator_kind == OPERATOR_EQUAL);
    else if (!constant_binary(operator_kind, constant_converted(*left->constant, primitive),
                              constant_converted(*right->constant, primitive), &result))
        return NULL;
    return constant_new(checker->arena, result);
}

/* JLS 6.3.1: `a instanceof A x || b instanceof B x` declares `x` twice. */
static void reject_rival_bindings(Checker *checker, const Expression *expression) {
    const Scope *scope = checker->scope;
    bind_condition(checker, expression->operation.left,
                   expression->operation.operator_kind == OPERATOR_OR_ELSE);
    bind_condition(checker, expression->operation.right,
                   expression->operation.operator_kind == OPERATOR_OR_ELSE);
    checker->scope = scope;
}

Type *check_binary(Checker *checker, Expression *expression) {
    Operator operator_kind = expression->operation.operator_kind;
    Expression *left = expression->operation.left, *right = expression->operation.right;
    const Scope *scope = checker->scope;
    check_value(checker, left);
    if (operator_info[operator_kind].rule == RULE_LOGICAL)
        bind_condition(checker, left, operator_kind == OPERATOR_AND_THEN);
    check_value(checker, right);
    checker->scope = scope;
    if (operator_info[operator_kind].rule == RULE_LOGICAL) reject_rival_bindings(checker, expression);
    Type *type = result_of(checker, expression, left->type, right->type);
    if (left->constant && right->constant && !is_error(type))
        expression->constant = fold(checker, operator_kind, left, right);
    return type;
}

Type *check_assignment(Checker *checker, Expression *expression) {
    Expression *right = expression->operation.right;
    bool is_plain = expression->operation.operator_kind == OPERATOR_NONE;
    checker->assigned = is_plain ? expression->operation.left : NULL;
    Type *target = check_target(checker, expression->operation.left);
    if (is_plain) {
        check_against(checker, right, target);
        return type_capture(checker, target);
    }
    Type *result = result_of(checker, expression, target, check_value(checker, right));
    if (!is_castable(checker, result, target))
        error_at(checker, right->span, "the result has type `%s`, but the variable has type `%s`",
                 describe(checker, result), describe(checker, target));
    return target;
}
