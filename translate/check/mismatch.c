/* Messages for the commonest mistakes, with advice where the cause is clear. */
#include "translate/check/checker.h"

#include "grammar/support/buffer.h"

static const char *conversion_hint(Checker *checker, const Expression *expression, Type *type, Type *target) {
    Primitive from = type_unboxed(type), to = type_unboxed(target);
    if (to == PRIMITIVE_BOOLEAN && expression->kind == EXPRESSION_ASSIGN)
        return "`=` stores a value; to compare, write `==`";
    if (to == PRIMITIVE_BOOLEAN && is_numeric(from)) return "compare it with something, as in `!= 0`";
    if (to == PRIMITIVE_FLOAT && expression->kind == EXPRESSION_LITERAL && from == PRIMITIVE_DOUBLE)
        return "add `f` to make the number a `float`";
    if (is_numeric(from) && is_numeric(to))
        return arena_format(checker->arena,
                            is_primitive(target)
                                ? "this may lose information; if that is fine, cast it with `(%s)`"
                                : "cast it with `(%s)` first",
                            primitive_info[to].keyword);
    if (type_is_known(type, KNOWN_STRING) && to == PRIMITIVE_CHAR)
        return "a `char` is written in single quotes, or taken from a string with `charAt`";
    if (type_is_known(type, KNOWN_STRING) && to == PRIMITIVE_INT)
        return "to read a number from text, use `Integer.parseInt`";
    if (type_is_known(target, KNOWN_STRING) && from != PRIMITIVE_NONE)
        return "to make text of it, use `String.valueOf`";
    if (target->name && target->name == type->name)
        return "these are two type parameters with one name; the inner declaration hides the outer";
    if (target->kind == TYPE_VARIABLE && !target->name && !target->lower)
        return "a `?` stands for a type that is not known, so only `null` is sure to fit it";
    if (type->kind == TYPE_CLASS && target->kind == TYPE_CLASS && is_subclass(type->symbol, target->symbol))
        return type_has_unknowns(target) ? "the method limits its type argument; to be sorted, for example, "
                                           "a class must implement `Comparable`"
                                         : "what stands between `<` and `>` must be the same on both sides";
    if (type->kind == TYPE_ARRAY && is_identical(checker, type->element, target))
        return "this is the whole array; pick an element with `[...]`";
    if (type->kind == TYPE_CLASS && target->kind == TYPE_CLASS && type->symbol != target->symbol &&
        is_subclass(target->symbol, type->symbol))
        return arena_format(checker->arena, "if it is sure to be one, cast it with `(%s)`",
                            describe(checker, target));
    return NULL;
}

void report_mismatch(Checker *checker, Expression *expression, Type *target) {
    Type *type = type_pruned(expression->type);
    Span span = expression->kind == EXPRESSION_BINARY || expression->kind == EXPRESSION_CALL
                    ? expression->focus
                    : expression->span;
    if (type == TYPE_OF(VOID))
        error_at(checker, span, "this call returns nothing (it is `void`), but a value is needed here");
    else if (expression->kind == EXPRESSION_LAMBDA || expression->kind == EXPRESSION_METHOD_REFERENCE)
        report_lambda_misfit(checker, expression, target);
    else if (type->kind == TYPE_PENDING)
        error_at(checker, expression->focus, "this does not fit the type `%s` that is needed here",
                 describe(checker, target));
    else
        error_at(checker, span, "this has type `%s`, but `%s` is needed here", describe(checker, type),
                 describe(checker, target))
            ->hint = conversion_hint(checker, expression, type, type_pruned(target));
}

void report_no_overload(Checker *checker, const CallSite *site) {
    enum { MOST_LISTED = 4 };
    TypeList given = {0};
    FOR_EACH (argument, site->arguments) PUSH(checker->arena, given, argument->type);
    Buffer choices = {.arena = checker->arena};
    for (int index = 0; index < site->candidates.count && index < MOST_LISTED; index++)
        buffer_format(&choices, "%s`%s`", index ? ", " : "",
                      describe_method(checker, site->candidates.items[index].method));
    const char *name =
        site->name ? site->name->text : describe_class(site->candidates.items[0].method->owner);
    Diagnostic *diagnostic = given.count
                                 ? error_at(checker, site->span, "`%s` cannot take the arguments `(%s)`",
                                            name, describe_types(checker, given))
                                 : error_at(checker, site->span, "`%s` needs arguments", name);
    ClassSymbol *owner = site->candidates.items[0].method->owner;
    const MemberEntry *namesake = site->name ? NULL : class_entry(owner, owner->name);
    if (namesake && namesake->methods)
        diagnostic->hint =
            "a constructor has no return type, not even `void`; with one it is an ordinary method";
    else
        diagnostic->hint = arena_format(checker->arena, "it is declared as %s%s", buffer_text(&choices),
                                        site->candidates.count > MOST_LISTED ? " and more" : "");
}

static const char *variable_hint(Checker *checker, const Name *name, Span span) {
    Spelling spelling = {.typed = name->text};
    for (const Scope *scope = checker->scope; scope; scope = scope->parent) {
        effort_spend(checker, EFFORT_OF_SPELLING);
        if (scope->kind == SCOPE_VARIABLE) spelling_consider(&spelling, scope->name->text);
        if (scope->kind != SCOPE_CLASS) continue;
        consider_members(checker, scope->symbol, false, &spelling);
        const MemberEntry *entry = class_entry(scope->symbol, name);
        if (entry && entry->methods) return "it is a method, so calling it needs `()`";
    }
    spelling_consider(&spelling, "true");
    spelling_consider(&spelling, "false");
    spelling_consider(&spelling, "null");
    if (spelling.best) return suggestion(checker, &spelling);
    if (checker->file->source->text[span.end] == '.') return type_hint(checker, name);
    return "declare it before this line; a variable declared inside `{ }` or a `for` ends there";
}

void report_unknown_variable(Checker *checker, const Name *name, Span span) {
    if (report_unsupported_type(checker, name, span) || report_other_library(checker, name, span, true))
        return;
    FOR_EACH (owner, find_static_imports(checker, name))
        if (jdk_report_missing(checker, span, owner, name, NO_ARITY)) return;
    if (find_type(checker, name, span))
        error_at(checker, span, "`%s` is a class, but a value is needed here", name->text);
    else
        error_at(checker, span, "nothing named `%s` is declared here", name->text)->hint =
            variable_hint(checker, name, span);
}

static bool has_method(Checker *checker, Type *type, const char *name) {
    return method_candidates(checker, type, intern(checker, name)).count > 0;
}

static const char *member_hint(Checker *checker, Type *type, const Name *name, bool is_call) {
    bool asks_size = name_is(name, "length") || name_is(name, "size");
    if (type->kind == TYPE_ARRAY && asks_size) return "an array's size is `.length`, with no parentheses";
    if (type->kind == TYPE_ARRAY)
        return is_call
                   ? "an array has a fixed size and is used with `[...]`; see `Arrays`, or use an `ArrayList`"
                   : "an array's only field is `length`";
    if (!is_call && has_method(checker, type, name->text))
        return arena_format(checker->arena, "it is a method, so write `%s()`", name->text);
    if (asks_size && has_method(checker, type, "size")) return suggest(checker, "size()");
    if (asks_size && has_method(checker, type, "length")) return suggest(checker, "length()");
    if (type->name && name_is(name, "compareTo"))
        return arena_format(checker->arena, "declare it as `<%s extends Comparable<%s>>`", type->name->text,
                            type->name->text);
    if (type->symbol && type->symbol->file->program)
        FOR_EACH (symbol, checker->file->program->classes)
            if (symbol != type->symbol && symbol->name && class_entry(symbol, name) &&
                is_subclass(symbol, type->symbol))
                return arena_format(
                    checker->arena,
                    "the subclass `%s` has one, but only the declared type counts here, so a cast is needed",
                    symbol->name->text);
    Spelling spelling = {.typed = name->text};
    FOR_EACH (source, member_sources(checker, type)) {
        if (is_call && find_field(checker, source->symbol, name))
            return "it is a field, so leave out the parentheses";
        consider_members(checker, source->symbol, is_call, &spelling);
    }
    return suggestion(checker, &spelling);
}

void report_unknown_member(Checker *checker, Type *type, const Name *name, Span span, int arity) {
    bool is_call = arity != NO_ARITY;
    FOR_EACH (source, member_sources(checker, type))
        if (jdk_report_missing(checker, span, source->symbol, name, is_call ? ANY_ARITY : NO_ARITY)) return;
    if (is_primitive(type))
        error_at(checker, span, "`%s` is a primitive type, which has no %s", describe(checker, type),
                 is_call ? "methods" : "fields")
            ->hint = name_is(name, "equals") ? "compare primitives with `==`" : NULL;
    else
        error_at(checker, span, "`%s` has no %s named `%s`", describe(checker, type),
                 is_call ? "method" : "field", name->text)
            ->hint = member_hint(checker, type, name, is_call);
}
