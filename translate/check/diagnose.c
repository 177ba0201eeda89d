/* Reporting, and putting symbols into words. */
#include "translate/check/checker.h"

#include "grammar/support/buffer.h"

/* Deep enough for a sum of a thousand terms or as many `else if`s, and shallow enough for the C stack. */
enum { DEEPEST_NESTING = 2000, DEEPEST_DESCRIBED = 6, LONGEST_DESCRIBED = 4000 };

Diagnostic *report(Checker *checker, Severity severity, Span span, const char *format, ...) {
    Program *program = checker->file->program;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_format_list(checker->arena, format, arguments);
    va_end(arguments);
    return diagnostics_add(program ? &program->diagnostics : &checker->universe->diagnostics, severity,
                           checker->file->source, span, message);
}

bool enter_nesting(Checker *checker, Span span) {
    effort_reach(checker, span);
    if (++checker->depth <= DEEPEST_NESTING) return true;
    unsupported_at(checker, span, "statements and operators are nested more than %d deep", DEEPEST_NESTING);
    return false;
}

const char *suggest(Checker *checker, const char *name) {
    const char *hint = arena_format(checker->arena, "did you mean `%s`?", name);
    Program *program = checker->file->program;
    if (program) PUSH(checker->arena, program->suggestions, ((Suggestion){hint, name}));
    return hint;
}

const char *suggestion(Checker *checker, const Spelling *spelling) {
    return spelling->best ? suggest(checker, spelling->best) : NULL;
}

const char *program_suggested_name(const Program *program, const Diagnostic *diagnostic) {
    FOR_EACH (each, program->suggestions)
        if (each.hint == diagnostic->hint) return each.name;
    return NULL;
}

const char *excerpt(Checker *checker, Span span) {
    return source_excerpt(checker->arena, checker->file->source, span, 40);
}

const char *describe_class(const ClassSymbol *symbol) {
    if (symbol->name) return symbol->name->text;
    const Type *parent = symbol->interfaces.count ? symbol->interfaces.items[0] : symbol->superclass;
    return parent ? describe_class(parent->symbol) : "Object";
}

static void add_type(Buffer *text, Type *type, int depth);

static void add_types(Buffer *text, Type *const *types, int count, const char *separator, int depth) {
    for (int index = 0; index < count; index++) {
        if (index) buffer_add(text, separator);
        add_type(text, types[index], depth);
    }
}

static void add_class(Buffer *text, const Type *type, int depth) {
    buffer_add(text, describe_class(type->symbol));
    if (!type->arguments.count || !type->symbol->own_parameter_count) return;
    buffer_add_char(text, '<');
    add_types(text, type->arguments.items, type->symbol->own_parameter_count, ", ", depth + 1);
    buffer_add_char(text, '>');
}

static void add_wildcard(Buffer *text, const Type *type, int depth) {
    Type *bound = type->lower ? type->lower : type->upper;
    buffer_add_char(text, '?');
    if (!bound || depth > DEEPEST_DESCRIBED) return;
    buffer_add(text, type->lower ? " super " : " extends ");
    add_type(text, bound, depth + 1);
}

static void add_type(Buffer *text, Type *type, int depth) {
    /* A type can be exponentially longer than the code that makes it. */
    if (text->size > LONGEST_DESCRIBED) type = &type_pending;
    type = type_pruned(type);
    if (type->kind == TYPE_UNKNOWN && inference_guess(type)) type = inference_guess(type);
    switch (type->kind) {
    case TYPE_PRIMITIVE: buffer_add(text, primitive_info[type->primitive].keyword); break;
    case TYPE_NULL: buffer_add(text, "null"); break;
    case TYPE_CLASS: add_class(text, type, depth); break;
    case TYPE_INTERSECTION:
        add_types(text, type->arguments.items, type->arguments.count, " & ", depth);
        break;
    case TYPE_UNKNOWN: buffer_add(text, type->unknown->name->text); break;
    case TYPE_ARRAY:
        add_type(text, type->element, depth);
        buffer_add(text, "[]");
        break;
    case TYPE_VARIABLE:
    case TYPE_WILDCARD:
        if (type->name)
            buffer_add(text, type->name->text);
        else
            add_wildcard(text, type, depth);
        break;
    default: buffer_add(text, "...");
    }
}

const char *describe_types(Checker *checker, TypeList types) {
    Buffer text = {.arena = checker->arena};
    add_types(&text, types.items, types.count, ", ", 0);
    return buffer_text(&text);
}

const char *describe(Checker *checker, Type *type) {
    return describe_types(checker, (TypeList){&type, 1, 1});
}

const char *describe_method(Checker *checker, Method *method) {
    const char *parameters = describe_types(checker, method_resolve(method)->parameters);
    return arena_format(checker->arena, "%s(%.*s%s)",
                        method->kind == METHOD_CONSTRUCTOR ? describe_class(method->owner)
                                                           : method->name->text,
                        (int)strlen(parameters) - (method->is_variadic ? 2 : 0), parameters,
                        method->is_variadic ? "..." : "");
}
