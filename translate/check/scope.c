/* Local scopes, and which enclosing instances code can reach. */
#include "translate/check/checker.h"

#include <assert.h>

void scope_push(Checker *checker, Scope scope) {
    assert(scope.kind != SCOPE_CLASS || scope.symbol);
    assert(scope.kind != SCOPE_TYPE || scope.type);
    Scope *pushed = NEW(checker->arena, Scope);
    *pushed = scope;
    pushed->parent = checker->scope;
    pushed->depth = checker->scope ? checker->scope->depth + 1 : 0;
    checker->scope = pushed;
}

void report_redeclared(Checker *checker, const Variable *variable, const Variable *earlier) {
    error_at(checker, variable->span, "`%s` is already declared, on line %d", variable->name->text,
             source_place(checker->file->source, earlier->span.start).line)
        ->hint = "to change it, leave out the type; for another variable, choose another name";
}

bool require_new_name(Checker *checker, const Variable *variable) {
    if (!variable->name || name_is(variable->name, "_")) return false;
    effort_reach(checker, variable->span);
    for (const Scope *scope = checker->scope; scope && scope->kind != SCOPE_CLASS; scope = scope->parent) {
        if (scope->name != variable->name || scope->kind != SCOPE_VARIABLE || scope->variable == variable)
            continue;
        report_redeclared(checker, variable, scope->variable);
        break;
    }
    return true;
}

void scope_add_variable(Checker *checker, Variable *variable) {
    assert(variable->kind != VARIABLE_FIELD);
    if (require_new_name(checker, variable))
        scope_push(checker, (Scope){.kind = SCOPE_VARIABLE, .name = variable->name, .variable = variable});
}

Variable *declare_local(Checker *checker, Declarator *declarator, Type *type, VariableKind kind) {
    int illegal = declarator->modifiers & ~MODIFIER_FINAL;
    if (illegal)
        error_at(checker, declarator->span, "a variable inside a method cannot be `%s`",
                 modifier_text(illegal));
    Variable *variable = declarator->variable = NEW(checker->arena, Variable);
    *variable = (Variable){.kind = kind,
                           .name = declarator->name,
                           .span = declarator->span,
                           .modifiers = declarator->modifiers,
                           .type = type,
                           .declarator = declarator};
    return variable;
}

bool scope_is_static(const Scope *scope) {
    for (; scope && scope->kind != SCOPE_CLASS; scope = scope->parent)
        if (scope->kind == SCOPE_STATIC_MEMBER) return true;
    return false;
}

void reach_pass(Reach *reach, const Scope *scope) {
    if (scope->kind == SCOPE_STATIC_MEMBER) reach->is_static = true;
    if (scope->kind == SCOPE_PROLOGUE || scope->kind == SCOPE_CLASS)
        reach->in_prologue = scope->kind == SCOPE_PROLOGUE;
}

bool require_instance(Checker *checker, Reach reach, Span span, const char *what) {
    if (reach.is_static)
        error_at(checker, span, "%s needs an object, but this code is static and has none", what)->hint =
            what[0] == '`' ? NULL : "declare it `static`, or use it through an object";
    else if (reach.in_prologue)
        error_at(checker, span, "%s cannot be used before the superclass's constructor has run", what);
    return !reach.is_static && !reach.in_prologue;
}

ClassSymbol *enclosing_instance(Checker *checker, const Scope *scope, ClassSymbol *wanted, bool exact,
                                Span span) {
    Reach reach = {0};
    for (; scope; reach_pass(&reach, scope), scope = scope->parent) {
        if (scope->kind != SCOPE_CLASS ||
            !(exact ? scope->symbol == wanted : is_subclass(scope->symbol, wanted)))
            continue;
        if (!reach.is_static && !reach.in_prologue) return scope->symbol;
        require_instance(
            checker, reach, span,
            exact ? "`this`"
                  : arena_format(checker->arena, "an inner class of `%s`", describe_class(wanted)));
        return NULL;
    }
    error_at(checker, span, "this needs an enclosing `%s` object, and there is none here",
             describe_class(wanted));
    return NULL;
}

/* JLS 15.9.2: static code inside a local class's block has no way to the variables that the class captures.
 */
static void check_local_reach(Checker *checker, const ClassSymbol *created, Span span) {
    Reach reach = {0};
    for (const Scope *scope = checker->scope; scope && scope->type != created->raw_type;
         scope = scope->parent)
        reach_pass(&reach, scope);
    if (!reach.is_static) return;
    if (scope_is_static(checker->scope))
        error_at(checker, span, "this static code cannot make an object of the local class `%s`",
                 describe_class(created));
    else
        unsupported_at(
            checker, span,
            "making an object of a local class inside a local record, enum or interface is not supported");
}

void require_unchanging(Checker *checker, Variable *variable, Span span) {
    PUSH(checker->arena, checker->file->program->captured_uses,
         ((CapturedUse){variable, checker->file, span}));
}

const Call *pending_constructor_call(const Checker *checker, Span span) {
    const Statement *call = checker->method && checker->method->kind == METHOD_CONSTRUCTOR
                                ? constructor_call_in(checker->method->member->body)
                                : NULL;
    return call && span.start < call->span.start ? call->expression->call : NULL;
}

/* Whoever makes an object of a local class fills in its captured variables, and so must have them too. */
void note_creation(Checker *checker, ClassSymbol *created, Span span) {
    if (!created->is_local) return;
    if (created->name && !is_static(created->modifiers)) check_local_reach(checker, created, span);
    for (const Scope *scope = checker->scope; scope; scope = scope->parent)
        if (scope->symbol && scope->symbol->is_local && scope->symbol != created)
            PUSH(checker->arena, scope->symbol->created, created);
}
