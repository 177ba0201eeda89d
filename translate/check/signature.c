/* The types in declarations. Each is looked up on first use, so a library class costs only what is used of
 * it. */
#include "translate/check/checker.h"

#include <assert.h>

static void resolve_bounds(Checker *checker, TypeParameterList written, TypeList parameters) {
    for (int index = 0; index < written.count; index++) {
        TypeNameList bounds = written.items[index]->bounds;
        Type *parameter = parameters.items[index],
             *upper = bounds.count ? resolve_intersection(checker, bounds) : NULL, *chain = upper;
        effort_spend(checker, EFFORT_OF_VISIT * (long)index);
        for (int other = 0; other < index; other++)
            if (written.items[other]->name == parameter->name)
                error_at(checker, written.items[index]->span, "there is already a type parameter `%s`",
                         parameter->name->text);
        while (chain && chain != parameter &&
               (chain->kind == TYPE_VARIABLE || chain->kind == TYPE_INTERSECTION))
            chain = chain->kind == TYPE_VARIABLE ? chain->upper : chain->arguments.items[0];
        if (chain == parameter)
            error_at(checker, written.items[index]->span, "`%s` cannot extend itself", parameter->name->text);
        else
            parameter->upper = upper;
    }
}

/* JLS 8.1.4: a class depends on its supertypes and on the classes that they are members of. This follows only
 * the headers that are resolved so far, and each class once. */
static bool depends_on(ClassSymbol *symbol, const ClassSymbol *target, ClassList *seen) {
    for (; symbol && !classes_contain(*seen, symbol); symbol = symbol->is_local ? NULL : symbol->outer) {
        if (symbol == target) return true;
        if (symbol->file->program != target->file->program) return false;
        PUSH(target->file->arena, *seen, symbol);
        if (symbol->superclass && depends_on(symbol->superclass->symbol, target, seen)) return true;
        FOR_EACH (interface, symbol->interfaces)
            if (depends_on(interface->symbol, target, seen)) return true;
    }
    return false;
}

static const char *why_not_parent(const ClassSymbol *symbol, const Type *parent, bool wants_interface) {
    if (parent->kind != TYPE_CLASS) return "it is not a class or an interface";
    const ClassSymbol *other = parent->symbol;
    if (is_interface(other) != wants_interface)
        return !wants_interface       ? "it is an interface, so write `implements`"
               : is_interface(symbol) ? "it is not an interface"
                                      : "it is a class, so write `extends`";
    if (other->modifiers & MODIFIER_FINAL || other->kind == CLASS_KIND_ENUM) return "it is final";
    if (other->known == KNOWN_ENUM || other->known == KNOWN_RECORD)
        return "only the language itself may extend it";
    FOR_EACH (argument, parent->arguments)
        if (argument->kind == TYPE_WILDCARD) return "a supertype cannot have a wildcard";
    FOR_EACH (interface, symbol->interfaces)
        if (interface->symbol == other) return "it is named twice";
    for (const ClassSymbol *outer = other->outer; outer; outer = outer->outer)
        if (outer == symbol) return "it is declared inside that very class";
    return depends_on(parent->symbol, symbol, &(ClassList){0}) ? "it would then inherit from itself" : NULL;
}

static Type *resolve_parent(Checker *checker, ClassSymbol *symbol, const TypeName *name,
                            bool wants_interface) {
    Type *parent = resolve_type(checker, name);
    const char *reason = is_error(parent) ? NULL : why_not_parent(symbol, parent, wants_interface);
    if (reason)
        error_at(checker, name->span, "`%s` cannot inherit from `%s`: %s", describe_class(symbol),
                 describe(checker, parent), reason);
    if (reason || is_error(parent)) return NULL;
    if (parent->symbol->node->is_annotation)
        report_not_in_library(checker, name->span, "java.lang.annotation.Annotation");
    if (parent->symbol->file->program) parent->symbol->has_subclass = true;
    return parent;
}

static Type *implicit_superclass(Checker *checker, ClassSymbol *symbol) {
    if (symbol->known == KNOWN_OBJECT) return NULL;
    if (symbol->kind != CLASS_KIND_ENUM)
        return known_type(checker, symbol->kind == CLASS_KIND_RECORD ? KNOWN_RECORD : KNOWN_OBJECT);
    TypeList arguments = {0};
    PUSH(checker->arena, arguments, symbol->type);
    return type_applied(checker, known_class(checker, KNOWN_ENUM), arguments);
}

/* An interface gets Object as its superclass, which gives it Object's methods. */
void class_resolve(ClassSymbol *symbol) {
    if (symbol->header_stage != STAGE_NEW) return;
    symbol->header_stage = STAGE_STARTED;
    if (symbol->outer) class_resolve(symbol->outer);
    Checker checker = checker_for_class(symbol);
    const ClassNode *node = symbol->node;
    /* A class's members are not in scope in its own header. */
    checker.scope = symbol->scope->parent;
    checker.is_in_header = true;
    for (int index = 0; index < symbol->own_parameter_count; index++) {
        Type *parameter = symbol->type_parameters.items[index];
        scope_push(&checker, (Scope){.kind = SCOPE_TYPE, .name = parameter->name, .type = parameter});
    }

    Type *superclass = node->superclass ? resolve_parent(&checker, symbol, node->superclass, false) : NULL;
    symbol->superclass = superclass ? superclass : implicit_superclass(&checker, symbol);
    FOR_EACH (name, node->interfaces) {
        Type *interface = resolve_parent(&checker, symbol, name, true);
        if (interface) PUSH(checker.arena, symbol->interfaces, interface);
    }
    /* A bound may name a member class that this class inherits. */
    resolve_bounds(&checker, node->type_parameters, symbol->type_parameters);
    symbol->header_stage = STAGE_DONE;
}

Checker checker_for_member(ClassSymbol *owner, int modifiers) {
    class_resolve(owner);
    Checker checker = checker_for_class(owner);
    scope_push(&checker, (Scope){.kind = is_static(modifiers) ? SCOPE_STATIC_MEMBER : SCOPE_MEMBER});
    return checker;
}

Method *method_resolve(Method *method) {
    if (method->is_resolved) return method;
    method->is_resolved = true;
    const Member *member = method->member;
    assert(member);
    Checker checker = checker_for_member(method->owner, method->modifiers);
    FOR_EACH (written, member->type_parameters) {
        Type *parameter = type_new(&checker, TYPE_VARIABLE);
        parameter->name = written->name;
        PUSH(checker.arena, method->type_parameters, parameter);
        scope_push(&checker, (Scope){.kind = SCOPE_TYPE, .name = parameter->name, .type = parameter});
    }
    method->scope = checker.scope;
    resolve_bounds(&checker, member->type_parameters, method->type_parameters);
    method->result = member->result ? resolve_type(&checker, member->result) : TYPE_OF(VOID);
    FOR_EACH (parameter, member->variables)
        PUSH(checker.arena, method->parameters, resolve_value_type(&checker, parameter->type));
    FOR_EACH (name, member->throws) PUSH(checker.arena, method->thrown, resolve_type(&checker, name));
    return method;
}

Type *field_type(Variable *field) {
    if (field->type) return field->type;
    assert(field->kind == VARIABLE_FIELD);
    Checker checker = checker_for_member(field->owner, field->modifiers);
    field->type = resolve_value_type(&checker, field->declarator->type);
    return field->type;
}
