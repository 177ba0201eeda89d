/* The members that Java declares on its own: default constructors and the parts of enums and records. They
 * are added to the tree, so that from here on they are ordinary members. */
#include "translate/check/checker.h"

#include "grammar/support/buffer.h"

Statement *new_statement(Checker *checker, StatementKind kind, Span span, Expression *expression) {
    Statement *statement = NEW(checker->arena, Statement);
    *statement = (Statement){.kind = kind, .span = span, .expression = expression};
    return statement;
}

Expression *new_expression(Checker *checker, ExpressionKind kind, Span span) {
    Expression *expression = NEW(checker->arena, Expression);
    *expression = (Expression){.kind = kind, .span = span, .focus = span};
    return expression;
}

Expression *new_call(Checker *checker, ExpressionKind kind, Span span, Call call) {
    Expression *expression = new_expression(checker, kind, span);
    expression->call = NEW(checker->arena, Call);
    *expression->call = call;
    return expression;
}

Expression *new_typed_value(Checker *checker, Type *type, Span span) {
    Expression *value = new_expression(checker, EXPRESSION_NULL, span);
    value->type = type;
    return value;
}

TypeName *new_type_name(Checker *checker, Type *type, Span span) {
    TypeName *name = NEW(checker->arena, TypeName);
    *name = (TypeName){.kind = TYPE_NAME_NAMED, .span = span, .meaning = type};
    return name;
}

static Member *add_member(Checker *checker, MemberKind kind, int modifiers) {
    ClassNode *node = checker->owner->node;
    Member *member = NEW(checker->arena, Member);
    *member = (Member){.kind = kind,
                       .span = node->name_span,
                       .name_span = node->name_span,
                       .modifiers = modifiers,
                       .name = node->name,
                       .is_generated = true};
    PUSH(checker->arena, node->members, member);
    return member;
}

static Member *add_from_text(Checker *checker, const char *text) {
    ClassNode *node = checker->owner->node;
    ParseContext context = {checker->arena, &checker->universe->names, &checker->universe->diagnostics};
    FileNode *parsed = parse_generated(context, checker->file->source, node->name_span, text);
    if (!parsed) return NEW(checker->arena, Member);
    PUSH(checker->arena, node->members, parsed->members.items[0]);
    return LAST(node->members);
}

static bool declares_method(const ClassNode *node, const char *name, int arity) {
    FOR_EACH (member, node->members)
        if (member->kind == MEMBER_METHOD && name_is(member->name, name) && member->variables.count == arity)
            return true;
    return false;
}

static void add_enum_members(Checker *checker, ClassNode *node) {
    Buffer constants = {.arena = checker->arena};
    FOR_EACH (member, node->members)
        if (member->kind == MEMBER_ENUM_CONSTANT) buffer_format(&constants, "%s,", member->name->text);
    const char *name = node->name->text;
    add_from_text(checker,
                  arena_format(checker->arena, "public static %s[] values() { return new %s[] {%s}; }", name,
                               name, buffer_text(&constants)));
    add_from_text(checker, arena_format(checker->arena,
                                        "public static %s valueOf(java.lang.String name) {"
                                        "return LanguageSupport.constantNamed(%s.class, values(), name); }",
                                        name, name));
}

static DeclaratorList copy_components(Checker *checker, const ClassNode *node) {
    DeclaratorList copies = {0};
    FOR_EACH (component, node->components) {
        PUSH(checker->arena, copies, NEW(checker->arena, Declarator));
        *LAST(copies) = *component;
    }
    return copies;
}

static const Name *innermost_name(const TypeName *type, int *dimensions) {
    for (; type->kind == TYPE_NAME_ARRAY; type = type->inner) ++*dimensions;
    return type->name;
}

static bool is_canonical(const ClassNode *node, const Member *member) {
    if (member->kind != MEMBER_CONSTRUCTOR || member->variables.count != node->components.count) return false;
    for (int index = 0; index < node->components.count; index++) {
        const TypeName *written = member->variables.items[index]->type,
                       *wanted = node->components.items[index]->type;
        int written_dimensions = 0, wanted_dimensions = 0;
        if (innermost_name(written, &written_dimensions) != innermost_name(wanted, &wanted_dimensions) ||
            written_dimensions != wanted_dimensions || written->primitive != wanted->primitive)
            return false;
    }
    return true;
}

static void add_canonical_constructor(Checker *checker, ClassNode *node) {
    FOR_EACH (member, node->members) {
        if (member->is_compact) member->variables = copy_components(checker, node);
        if (is_canonical(node, member)) return;
    }
    Member *constructor =
        add_member(checker, MEMBER_CONSTRUCTOR,
                   checker->owner->modifiers & (MODIFIER_PUBLIC | MODIFIER_PROTECTED | MODIFIER_PRIVATE));
    constructor->variables = copy_components(checker, node);
    constructor->body = new_statement(checker, STATEMENT_BLOCK, node->name_span, NULL);
    constructor->is_compact = true;
}

static void add_record_members(Checker *checker, ClassNode *node) {
    Buffer text = {.arena = checker->arena}, hash = text, equals = text;
    add_canonical_constructor(checker, node);
    add_member(checker, MEMBER_FIELDS, MODIFIER_PRIVATE | MODIFIER_FINAL)->variables = node->components;
    FOR_EACH (component, node->components) {
        const char *name = component->name->text;
        if (!declares_method(node, name, 0))
            add_from_text(checker,
                          arena_format(checker->arena, "public int %s() { return this.%s; }", name, name))
                ->result = component->type;
        buffer_format(&text, " + \"%s%s=\" + this.%s", text.size ? ", " : "", name, name);
        buffer_format(&hash, "hash = hash * 31 + LanguageSupport.hash(this.%s);", name);
        buffer_format(&equals, " && LanguageSupport.same(this.%s, that.%s)", name, name);
    }
    if (!declares_method(node, "toString", 0))
        add_from_text(checker,
                      arena_format(checker->arena,
                                   "public final java.lang.String toString() { return \"%s[\"%s + \"]\"; }",
                                   node->name->text, buffer_text(&text)));
    if (!declares_method(node, "hashCode", 0))
        add_from_text(checker, arena_format(checker->arena,
                                            "public final int hashCode() { int hash = 0; %s return hash; }",
                                            buffer_text(&hash)));
    FOR_EACH (member, node->members)
        if (name_is(member->name, "equals") && member->variables.count == 1 &&
            member->kind == MEMBER_METHOD && name_is(member->variables.items[0]->type->name, "Object"))
            return;
    add_from_text(
        checker,
        arena_format(
            checker->arena,
            "public final boolean equals(java.lang.Object other) { return other instanceof %s that%s; }",
            node->name->text, buffer_text(&equals)));
}

void add_implicit_members(ClassSymbol *symbol) {
    Checker checker = checker_for_class(symbol);
    ClassNode *node = symbol->node;
    if (node->kind == CLASS_KIND_RECORD) add_record_members(&checker, node);
    if (node->kind == CLASS_KIND_ENUM) add_enum_members(&checker, node);
    if (node->kind == CLASS_KIND_INTERFACE || !node->name) return;
    FOR_EACH (member, node->members)
        if (member->kind == MEMBER_CONSTRUCTOR) return;
    int access = symbol->modifiers & (MODIFIER_PUBLIC | MODIFIER_PROTECTED | MODIFIER_PRIVATE);
    add_member(&checker, MEMBER_CONSTRUCTOR, node->kind == CLASS_KIND_ENUM ? 0 : access)->body =
        new_statement(&checker, STATEMENT_BLOCK, node->name_span, NULL);
}
