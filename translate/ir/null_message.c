/* This words the message of a NullPointerException as the JVM does for code compiled with variable names (JEP
 * 358). The JVM works that out from bytecode, and this from the expressions that were noted at the check's
 * site. One half says what could not be done, and the other what was null. */
#include "translate/ir/ir.h"

static const char *class_name(const ClassSymbol *symbol) {
    return symbol->known == KNOWN_STRING || symbol->known == KNOWN_OBJECT ? symbol->name->text
                                                                          : symbol->binary_name;
}

static const char *type_name(Checker *checker, Type *type) {
    type = type_erasure(checker, type);
    if (type->kind == TYPE_ARRAY)
        return arena_format(checker->arena, "%s[]", type_name(checker, type->element));
    return type->kind == TYPE_CLASS ? class_name(type->symbol) : describe(checker, type);
}

static const char *method_name(Checker *checker, const Call *call) {
    const Method *method = call->invocation->method;
    Buffer text = {.arena = checker->arena};
    bool is_named_by_owner =
        method->owner->known == KNOWN_OBJECT || !(call->target || call->invocation->holder);
    Type *receiver = is_named_by_owner ? method->owner->type
                     : call->target    ? call->target->type
                                       : call->invocation->holder->type;
    buffer_format(&text, "%s.%s(", type_name(checker, receiver), method->name->text);
    for (int index = 0; index < method->parameters.count; index++)
        buffer_format(&text, "%s%s", index ? ", " : "", type_name(checker, method->parameters.items[index]));
    buffer_add_char(&text, ')');
    return buffer_text(&text);
}

/* javac names the field for an outer instance by how deeply that class is nested. */
static const char *instance_path(Checker *checker, const ClassSymbol *holder) {
    const char *path = "this";
    for (const ClassSymbol *symbol = checker->owner; symbol != holder && symbol->outer;
         symbol = symbol->outer) {
        int depth = 0;
        for (const ClassSymbol *outer = symbol->outer; outer->has_outer_instance; outer = outer->outer)
            depth += !outer->is_lambda;
        if (!symbol->is_lambda) path = arena_format(checker->arena, "%s.this$%d", path, depth);
    }
    return path;
}

static const char *path_of(Checker *checker, const Expression *expression) {
    if (expression->constant && is_integral(expression->constant->primitive))
        return arena_format(checker->arena, "%ld", (long)expression->constant->integer);
    switch (expression->kind) {
    case EXPRESSION_THIS: return "this";
    case EXPRESSION_NULL: return "null";
    case EXPRESSION_CAST: return path_of(checker, expression->cast.operand);
    case EXPRESSION_CALL: return method_name(checker, expression->call);
    case EXPRESSION_INDEX:
        return arena_format(checker->arena, "%s[%s]", path_of(checker, expression->operation.left),
                            path_of(checker, expression->operation.right));
    case EXPRESSION_VARIABLE: {
        const Variable *variable = expression->access.variable;
        if (variable->kind != VARIABLE_FIELD) return variable->name->text;
        const char *owner = is_static(variable->modifiers) ? class_name(variable->owner)
                            : expression->access.target    ? path_of(checker, expression->access.target)
                                                        : instance_path(checker, expression->access.holder);
        if (strcmp(owner, "...") == 0) return variable->name->text;
        return arena_format(checker->arena, "%s.%s", owner, variable->name->text);
    }
    default: return "...";
    }
}

static const char *action_of(Checker *checker, const Site *site) {
    const Expression *use = site->use;
    Type *type = type_erasure(checker, site->subject->type);
    Primitive boxed = type_unboxed(type);
    if (site->statement == STATEMENT_THROW) return "throw exception";
    if (site->statement == STATEMENT_SYNCHRONIZED) return "enter synchronized block";
    if (site->statement == STATEMENT_SWITCH && boxed == PRIMITIVE_NONE)
        return arena_format(checker->arena, "invoke \"%s.%s()\"", type_name(checker, type),
                            type_is_known(type, KNOWN_STRING) ? "hashCode" : "ordinal");
    if (use == site->subject || site->statement == STATEMENT_SWITCH)
        return boxed == PRIMITIVE_NONE
                   ? "unbox a value"
                   : arena_format(checker->arena, "invoke \"%s.%sValue()\"", type_name(checker, type),
                                  primitive_info[boxed].keyword);
    if (!use && type->kind != TYPE_ARRAY)
        return arena_format(checker->arena, "invoke \"%s.iterator()\"", type_name(checker, type));
    if (!use || use->kind == EXPRESSION_LENGTH) return "read the array length";
    if (use->kind == EXPRESSION_CALL)
        return arena_format(checker->arena, "invoke \"%s\"", method_name(checker, use->call));
    if (use->kind == EXPRESSION_VARIABLE)
        return arena_format(checker->arena, "%s field \"%s\"", site->is_store ? "assign" : "read",
                            use->access.name->text);
    Primitive element = type->element->primitive;
    return arena_format(checker->arena, "%s %s array", site->is_store ? "store to" : "load from",
                        element == PRIMITIVE_NONE   ? "object"
                        : element <= PRIMITIVE_BYTE ? "byte/boolean"
                                                    : primitive_info[element].keyword);
}

const char *site_null_message(Arena *arena, const Site *site) {
    /* The JVM has no words for the call that a method reference makes. */
    if (!site->subject || (site->use && site->use != site->subject && site->use->kind == EXPRESSION_CALL &&
                           site->use->call->is_implicit))
        return NULL;
    Checker checker = checker_for_class(site->method->owner);
    const char *action = action_of(&checker, site), *path = path_of(&checker, site->subject);
    if (strcmp(path, "...") == 0) return arena_format(arena, "Cannot %s", action);
    return arena_format(arena, "Cannot %s because %s\"%s\" is null", action,
                        site->subject->kind == EXPRESSION_CALL ? "the return value of " : "", path);
}
