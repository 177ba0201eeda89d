/* The rules between a class and its supertypes: overriding, abstract methods and sealing (JLS 8.1, 8.4.8). */
#include "translate/check/checker.h"

static Type *as_inherited(Checker *checker, Type *type, const Method *inherited, const Method *method) {
    type = type_substitute(checker, type, inherited->type_parameters, method->type_parameters);
    type = type_as_member(checker, type, inherited->owner, checker->owner->type);
    return inherited->type_parameters.count == method->type_parameters.count ? type
                                                                             : type_erasure(checker, type);
}

static bool result_fits(Checker *checker, const Method *method, const Method *inherited) {
    Type *result = type_as_member(checker, method->result, method->owner, checker->owner->type),
         *wanted = as_inherited(checker, inherited->result, inherited, method);
    if (is_primitive(result) || is_primitive(wanted)) return result == wanted;
    return is_unchecked_subtype(checker, result, wanted) ||
           is_identical(checker, result, type_erasure(checker, wanted));
}

static Type *extra_exception(Checker *checker, const Method *method, const Method *inherited) {
    TypeList allowed = {0};
    FOR_EACH (type, inherited->thrown)
        PUSH(checker->arena, allowed, as_inherited(checker, type, inherited, method));
    FOR_EACH (type, method->thrown)
        if (is_checked_exception(checker, type) && !is_covered(checker, type, allowed)) return type;
    return NULL;
}

static const char *why_not_override(Checker *checker, const Method *method, const Method *inherited) {
    if (inherited->modifiers & MODIFIER_FINAL) return "that one is final";
    if (method->modifiers & MODIFIER_DEFAULT && inherited->owner->known == KNOWN_OBJECT)
        return "a class's method always wins over a default one";
    if (is_static(method->modifiers) != is_static(inherited->modifiers)) return "only one of them is static";
    if (openness(method->modifiers) < openness(inherited->modifiers))
        return inherited->modifiers & MODIFIER_PUBLIC ? "it must be `public`, as that one is"
                                                      : "it cannot be less visible than that one";
    if (!result_fits(checker, method, inherited))
        return arena_format(checker->arena, "it must return `%s`",
                            describe(checker, as_inherited(checker, inherited->result, inherited, method)));
    for (int index = 0; index < method->parameters.count && method->owner == checker->owner; index++) {
        Type *own = method->parameters.items[index],
             *other = as_inherited(checker, inherited->parameters.items[index], inherited, method);
        if (!is_identical(checker, own, other) && !is_identical(checker, own, type_erasure(checker, other)))
            return "their parameters differ only in type arguments";
    }
    Type *extra = extra_exception(checker, method, inherited);
    return extra ? arena_format(checker->arena, "that one does not throw `%s`", describe(checker, extra))
                 : NULL;
}

static void check_override(Checker *checker, Method *method, Method *inherited, Span span) {
    const char *reason = why_not_override(checker, method, inherited);
    if (reason)
        error_at(checker, span, "`%s` cannot override the method of `%s`: %s",
                 describe_method(checker, method), describe_class(inherited->owner), reason);
}

static void report_idle_override(Checker *checker, Method *method, const Method *namesake) {
    Span span = method->member->name_span;
    if (jdk_report_missing(checker, span, method->owner, method->name, method->parameters.count)) return;
    Spelling spelling = {.typed = method->name->text};
    consider_members(checker, method->owner, true, &spelling);
    error_at(checker, method->member->span, "`%s` is marked `@Override`, but no supertype has such a method",
             describe_method(checker, method))
        ->hint = namesake ? arena_format(checker->arena, "the inherited one is `%s`",
                                         describe_method(checker, (Method *)namesake))
                          : suggestion(checker, &spelling);
}

static void check_overriding(Checker *checker, Method *method) {
    const Method *namesake = NULL;
    bool overrides = false;
    FOR_EACH (ancestor, class_ancestry(method->owner)) {
        const MemberEntry *entry = ancestor == method->owner ? NULL : class_entry(ancestor, method->name);
        for (Method *inherited = entry ? entry->methods : NULL; inherited;
             inherited = inherited->next_overload) {
            if (is_hidden(checker, ancestor, inherited->modifiers) ||
                (is_interface(ancestor) && is_static(inherited->modifiers)))
                continue;
            if (is_interface(method->owner) && !(inherited->modifiers & MODIFIER_PUBLIC)) continue;
            namesake = inherited;
            if (!method_overrides(checker, method->owner, method, inherited)) continue;
            overrides |= !is_static(inherited->modifiers);
            check_override(checker, method, inherited, method->member->name_span);
        }
    }
    if (method->modifiers & MODIFIER_OVERRIDE && is_static(method->modifiers))
        error_at(checker, method->member->span,
                 "a static method cannot override another, so it cannot be marked `@Override`");
    else if (method->modifiers & MODIFIER_OVERRIDE && !overrides && !accessed_component(method))
        report_idle_override(checker, method, namesake);
}

static bool leaves_methods_to_constants(const ClassSymbol *symbol) {
    return symbol->kind == CLASS_KIND_ENUM && !(symbol->modifiers & MODIFIER_FINAL);
}

static const char *inherited_signature(Checker *checker, Method *method) {
    Method seen = *method_resolve(method);
    seen.parameters = (TypeList){0};
    FOR_EACH (parameter, method->parameters)
        PUSH(checker->arena, seen.parameters, as_inherited(checker, parameter, method, method));
    return describe_method(checker, &seen);
}

static void report_unimplemented(Checker *checker, ClassSymbol *symbol, Method *method) {
    Span span = symbol->node->name_span;
    if (leaves_methods_to_constants(symbol)) {
        symbol->modifiers |= MODIFIER_ABSTRACT;
    } else if (method->owner == symbol) {
        error_at(checker, span, "`%s` is not abstract, but its method `%s` is", describe_class(symbol),
                 describe_method(checker, method))
            ->hint = symbol->kind == CLASS_KIND_CLASS
                         ? "give the method a body, or declare the class `abstract`"
                         : "give the method a body";
    } else {
        const char *signature = inherited_signature(checker, method);
        error_at(checker, span, "this class must implement `%s` of `%s`", signature,
                 describe_class(method->owner))
            ->hint =
            arena_format(checker->arena, "add a method `public %s %s`",
                         describe(checker, as_inherited(checker, method->result, method, method)), signature);
    }
}

static void check_left_abstract(Checker *checker, ClassSymbol *symbol, Method *method) {
    MethodList inherited = {0};
    find_methods(checker, symbol, method->name, &inherited);
    FOR_EACH (other, inherited) {
        if (is_subclass(other->owner, method->owner) || !method_overrides(checker, symbol, other, method))
            continue;
        if (is_static(other->modifiers))
            check_override(checker, other, method, symbol->node->name_span);
        else if (!result_fits(checker, other, method) && !result_fits(checker, method, other))
            error_at(checker, symbol->node->name_span,
                     "`%s` and `%s` both have `%s`, but with different return types",
                     describe_class(other->owner), describe_class(method->owner),
                     describe_method(checker, method));
    }
}

static void check_interface_method(Checker *checker, ClassSymbol *symbol, Method *method,
                                   Method *implementation) {
    if (implementation->owner == symbol || implementation == method ||
        is_subclass(implementation->owner, method->owner))
        return;
    if (is_interface(implementation->owner))
        error_at(checker, symbol->node->name_span,
                 "`%s` inherits `%s` from both `%s` and `%s`, so it must override it", describe_class(symbol),
                 describe_method(checker, method), describe_class(implementation->owner),
                 describe_class(method->owner));
    else
        check_override(checker, implementation, method, symbol->node->name_span);
}

static void check_inherited_methods(Checker *checker, ClassSymbol *symbol) {
    FOR_EACH (ancestor, class_ancestry(symbol))
        FOR_EACH (method, ancestor->methods) {
            if (!(method->modifiers & (MODIFIER_ABSTRACT | MODIFIER_DEFAULT))) continue;
            Method *implementation = method_implementation(checker, symbol, method);
            if (!implementation && !(symbol->modifiers & MODIFIER_ABSTRACT))
                report_unimplemented(checker, symbol, method);
            else if (!implementation && symbol->interfaces.count)
                check_left_abstract(checker, symbol, method);
            if (implementation && is_interface(ancestor) &&
                (!is_interface(symbol) || is_interface(implementation->owner)))
                check_interface_method(checker, symbol, method, implementation);
        }
}

static void check_sealed_parent(Checker *checker, ClassSymbol *symbol, ClassSymbol *parent) {
    if (!(parent->modifiers & MODIFIER_SEALED)) return;
    Checker there = checker_for_class(parent);
    bool is_permitted = !parent->node->permitted.count && parent->file == symbol->file && !symbol->is_local;
    FOR_EACH (name, parent->node->permitted) is_permitted |= resolve_type(&there, name)->symbol == symbol;
    if (!is_permitted)
        error_at(checker, symbol->node->name_span, "`%s` is sealed and does not permit this class",
                 describe_class(parent));
    else if (!(symbol->modifiers & (MODIFIER_FINAL | MODIFIER_SEALED | MODIFIER_NON_SEALED)) &&
             symbol->kind != CLASS_KIND_ENUM)
        error_at(checker, symbol->node->name_span,
                 "a subtype of the sealed `%s` must be `final`, `sealed` or `non-sealed`",
                 describe_class(parent));
}

static void check_permits(Checker *checker, ClassSymbol *symbol) {
    Span span = symbol->node->name_span;
    ClassList subclasses = permitted_subclasses(checker, symbol);
    if (!(symbol->modifiers & MODIFIER_SEALED))
        error_at(checker, span, "only a `sealed` class can have `permits`");
    else if (!subclasses.count)
        error_at(checker, span, "a sealed class needs at least one subclass");
    FOR_EACH (name, symbol->node->permitted) {
        Type *type = resolve_type(checker, name);
        bool is_direct = is_error(type);
        FOR_EACH (subclass, subclasses) is_direct |= subclass == type->symbol;
        if (!is_direct)
            error_at(checker, name->span, "`%s` is permitted, so it must inherit directly from `%s`",
                     describe(checker, type), describe_class(symbol));
    }
}

static void check_sealing(Checker *checker, ClassSymbol *symbol) {
    int inherited = symbol->superclass ? symbol->superclass->symbol->modifiers : 0;
    if (symbol->superclass) check_sealed_parent(checker, symbol, symbol->superclass->symbol);
    FOR_EACH (interface, symbol->interfaces) {
        check_sealed_parent(checker, symbol, interface->symbol);
        inherited |= interface->symbol->modifiers;
    }
    if (symbol->modifiers & MODIFIER_NON_SEALED && !(inherited & MODIFIER_SEALED))
        error_at(checker, symbol->node->name_span,
                 "only a direct subtype of a sealed class can be `non-sealed`");
    if (symbol->node->permitted.count || symbol->modifiers & MODIFIER_SEALED) check_permits(checker, symbol);
}

/* JLS 8.1.5. */
static void check_one_instance(Checker *checker, ClassSymbol *symbol, Type *interface) {
    FOR_EACH (ancestor, class_ancestry(interface->symbol)) {
        Type *first = as_supertype(checker, symbol->type, ancestor),
             *second = as_supertype(checker, interface, ancestor);
        if (!is_same_type(checker, first, second))
            error_at(checker, symbol->node->name_span, "this class cannot be both a `%s` and a `%s`",
                     describe(checker, first), describe(checker, second));
    }
}

void check_inheritance(Checker *checker, ClassSymbol *symbol) {
    Span span = symbol->node->name_span;
    check_sealing(checker, symbol);
    FOR_EACH (interface, symbol->interfaces) check_one_instance(checker, symbol, interface);
    if (symbol->modifiers & MODIFIER_FUNCTIONAL && !functional_method(symbol))
        error_at(checker, symbol->span, "a `@FunctionalInterface` must have exactly one abstract method");
    if (symbol->type_parameters.count && is_subclass(symbol, known_class(checker, KNOWN_THROWABLE)))
        error_at(checker, span, "an exception class cannot be generic, or an inner class of a generic class");
    const Diagnostics *diagnostics = &symbol->file->program->diagnostics;
    int reported = diagnostics->reported;
    FOR_EACH (method, symbol->methods) check_overriding(checker, method);
    if (diagnostics->reported == reported) check_inherited_methods(checker, symbol);
}
