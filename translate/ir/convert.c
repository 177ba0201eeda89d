/* This makes Java's conversions (JLS 5.1) explicit in the IR. Given a value and the type that is wanted, it
 * unboxes, converts between primitives, boxes and casts, as far as each is needed. The IR has only erased
 * types, so a value of a generic type gets a checked cast where it is used as something narrower. */
#include "translate/ir/lowering.h"

#include "translate/check/constant.h"

static Value convert_primitive(Lowering *lowering, Value value, Type *target) {
    if (value.type == target) return value;
    if (value.kind == VALUE_CONSTANT)
        return constant_value(
            lowering, constant_new(lowering->arena, constant_converted(*value.constant, target->primitive)));
    /* Registers hold the small types as int. */
    if (target == TYPE_OF(INT) && value.type->primitive < PRIMITIVE_INT) {
        value.type = target;
        return value;
    }
    emit_cast_test(lowering, value, target);
    return emit(lowering, IR_CONVERT, target, OPERANDS(value))->result;
}

static Value cast(Lowering *lowering, Value value, Type *target) {
    if (value.type == target ||
        (value.kind != VALUE_NULL && is_subtype(&lowering->checker, value.type, target)))
        return value;
    if (value.type->kind != TYPE_NULL)
        emit_at_site(lowering, IR_CHECK_CAST, NULL, OPERANDS(value))->type = target;
    value.type = target;
    return value;
}

static Value unbox(Lowering *lowering, Value value, Primitive primitive, const Expression *subject) {
    ClassSymbol *wrapper = known_class(&lowering->checker, KNOWN_WRAPPER + primitive);
    value = cast(lowering, value, wrapper->raw_type);
    emit_null_check(lowering, value, subject, subject);
    return field_load(lowering, value, class_entry(wrapper, intern(&lowering->checker, "value"))->field);
}

static Value box(Lowering *lowering, Value value) {
    ClassSymbol *wrapper = type_boxed(&lowering->checker, value.type)->symbol;
    return emit_call(lowering, find_overload(lowering, wrapper, "valueOf", value.type), OPERANDS(value),
                     false);
}

Value convert_subject(Lowering *lowering, Value value, Type *source, Type *target,
                      const Expression *subject) {
    if (value.type == target) return value;
    if (is_primitive(target)) {
        Primitive boxed = type_unboxed(source);
        if (!is_primitive(value.type))
            value = unbox(lowering, value, boxed == PRIMITIVE_NONE ? target->primitive : boxed, subject);
        return convert_primitive(lowering, value, target);
    }
    if (is_primitive(value.type)) {
        Primitive wanted = type_unboxed(target);
        value = box(lowering, convert_primitive(lowering, value,
                                                wanted != PRIMITIVE_NONE ? &primitive_types[wanted]
                                                : is_primitive(source)   ? source
                                                                         : value.type));
    }
    return cast(lowering, value, erased(lowering, target));
}

Value convert(Lowering *lowering, Value value, Type *source, Type *target) {
    return convert_subject(lowering, value, source, target, NULL);
}

Value lower_as(Lowering *lowering, const Expression *expression, Type *target) {
    Value value = lower_expression(lowering, expression);
    Span outer = lowering->span;
    lowering->span = expression->span;
    value = convert_subject(lowering, value, expression->type, target, expression);
    lowering->span = outer;
    return value;
}
