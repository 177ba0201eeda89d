/* The members that Java declares on its own: default constructors and the parts of enums and records. They
 * are added to the tree, so that from here on they are ordinary members.
 *
 * The trees name each type by its symbol, never by its spelling. So a program's own `String`, `Object` or
 * `java`, or a variable of such a name, cannot change what they mean. */
#include "translate/check/checker.h"

#include "translate/check/constant.h"

#include <assert.h>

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

/* ---- Pieces of tree. Each stands at the name of the class. */

static Span place(const Checker *checker) { return checker->owner->node->name_span; }

/* The class is looked up only when the name is resolved, since the library may not have declared it yet. */
static TypeName *known_name(Checker *checker, Known known) {
    TypeName *name = new_type_name(checker, NULL, place(checker));
    name->known = (int)known;
    return name;
}

static TypeName *own_name(Checker *checker) {
    return new_type_name(checker, checker->owner->raw_type, place(checker));
}

static TypeName *primitive_name(Checker *checker, Primitive primitive) {
    return new_type_name(checker, &primitive_types[primitive], place(checker));
}

static Expression *with_type(Checker *checker, ExpressionKind kind, TypeName *type) {
    Expression *expression = new_expression(checker, kind, place(checker));
    expression->named_type.written = type;
    return expression;
}

static Expression *variable(Checker *checker, Expression *target, const Name *name) {
    Expression *expression = new_expression(checker, EXPRESSION_NAME, place(checker));
    expression->access = (Access){.target = target, .name = name};
    return expression;
}

static Expression *own_field(Checker *checker, const Declarator *component) {
    return variable(checker, with_type(checker, EXPRESSION_THIS, NULL), component->name);
}

static Expression *literal(Checker *checker, const Constant *constant) {
    Expression *expression = new_expression(checker, EXPRESSION_LITERAL, place(checker));
    expression->constant = constant;
    return expression;
}

static Expression *number(Checker *checker, int value) {
    return literal(checker,
                   constant_new(checker->arena, (Constant){.primitive = PRIMITIVE_INT, .integer = value}));
}

static Expression *text(Checker *checker, const char *characters) {
    return literal(checker, constant_from_text(checker->arena, characters));
}

static Expression *binary(Checker *checker, Expression *left, Operator kind, Expression *right) {
    Expression *expression = new_expression(checker, EXPRESSION_BINARY, place(checker));
    expression->operation.operator_kind = kind;
    expression->operation.left = left;
    expression->operation.right = right;
    return expression;
}

/* A call of a method of LanguageSupport. The arguments end with NULL. */
static Expression *support_call(Checker *checker, const char *name, Expression *const *arguments) {
    Call call = {.target = with_type(checker, EXPRESSION_TYPE, known_name(checker, KNOWN_LANGUAGE)),
                 .name = intern(checker, name)};
    for (; *arguments; arguments++) PUSH(checker->arena, call.arguments, *arguments);
    return new_call(checker, EXPRESSION_CALL, place(checker), call);
}

static Declarator *new_variable(Checker *checker, TypeName *type, const char *name) {
    Declarator *declarator = NEW(checker->arena, Declarator);
    *declarator = (Declarator){.name = intern(checker, name), .span = place(checker), .type = type};
    return declarator;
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
    if (kind != MEMBER_FIELDS) member->body = new_statement(checker, STATEMENT_BLOCK, node->name_span, NULL);
    PUSH(checker->arena, node->members, member);
    return member;
}

/* A public method that returns `value`. */
static Member *add_method(Checker *checker, int modifiers, TypeName *result, const char *name,
                          Expression *value) {
    Member *method = add_member(checker, MEMBER_METHOD, MODIFIER_PUBLIC | modifiers);
    method->name = intern(checker, name);
    method->result = result;
    PUSH(checker->arena, method->body->statements,
         new_statement(checker, STATEMENT_RETURN, place(checker), value));
    return method;
}

static int own_access(const Checker *checker) {
    return checker->owner->modifiers & (MODIFIER_PUBLIC | MODIFIER_PROTECTED | MODIFIER_PRIVATE);
}

/* ---- Enums (JLS 8.9.3) */

static void add_values(Checker *checker) {
    TypeName *array = new_type_name(checker, type_array(checker, checker->owner->raw_type), place(checker));
    Expression *constants = new_expression(checker, EXPRESSION_ARRAY_INITIALIZER, place(checker)),
               *creation = new_expression(checker, EXPRESSION_NEW_ARRAY, place(checker));
    FOR_EACH (member, checker->owner->node->members)
        if (member->kind == MEMBER_ENUM_CONSTANT)
            PUSH(checker->arena, constants->elements, variable(checker, NULL, member->name));
    creation->new_array.type = array;
    creation->new_array.initializer = constants;
    add_method(checker, MODIFIER_STATIC, array, "values", creation);
}

static void add_value_of(Checker *checker) {
    Declarator *name = new_variable(checker, known_name(checker, KNOWN_STRING), "name");
    Expression *arguments[] = {
        with_type(checker, EXPRESSION_CLASS_LITERAL, own_name(checker)),
        new_call(checker, EXPRESSION_CALL, place(checker), (Call){.name = intern(checker, "values")}),
        variable(checker, NULL, name->name), NULL};
    Member *method = add_method(checker, MODIFIER_STATIC, own_name(checker), "valueOf",
                                support_call(checker, "constantNamed", arguments));
    PUSH(checker->arena, method->variables, name);
}

/* ---- Records (JLS 8.10.3, 8.10.4) */

static bool declares(const ClassNode *node, MemberKind kind, const char *name, int arity) {
    FOR_EACH (member, node->members)
        if (member->kind == kind && name_is(member->name, name) && member->variables.count == arity)
            return true;
    return false;
}

static DeclaratorList copy_components(Checker *checker, const ClassNode *node) {
    DeclaratorList copies = {0};
    FOR_EACH (component, node->components) {
        PUSH(checker->arena, copies, NEW(checker->arena, Declarator));
        *LAST(copies) = *component;
    }
    return copies;
}

static Member *add_canonical_constructor(Checker *checker) {
    Member *constructor = add_member(checker, MEMBER_CONSTRUCTOR, own_access(checker));
    constructor->variables = copy_components(checker, checker->owner->node);
    constructor->is_compact = true;
    return constructor;
}

static void add_to_string(Checker *checker) {
    const ClassNode *node = checker->owner->node;
    Expression *joined = text(checker, arena_format(checker->arena, "%s[", node->name->text));
    FOR_EACH (component, node->components) {
        const char *label =
            arena_format(checker->arena, "%s%s=", component == node->components.items[0] ? "" : ", ",
                         component->name->text);
        joined = binary(checker, joined, OPERATOR_ADD, text(checker, label));
        joined = binary(checker, joined, OPERATOR_ADD, own_field(checker, component));
    }
    add_method(checker, MODIFIER_FINAL, known_name(checker, KNOWN_STRING), "toString",
               binary(checker, joined, OPERATOR_ADD, text(checker, "]")));
}

static void add_hash_code(Checker *checker) {
    enum { MULTIPLIER = 31 };
    Expression *hash = number(checker, 0);
    FOR_EACH (component, checker->owner->node->components)
        hash = binary(checker, binary(checker, hash, OPERATOR_MULTIPLY, number(checker, MULTIPLIER)),
                      OPERATOR_ADD,
                      support_call(checker, "hash", (Expression *[]){own_field(checker, component), NULL}));
    add_method(checker, MODIFIER_FINAL, primitive_name(checker, PRIMITIVE_INT), "hashCode", hash);
}

static Member *add_equals(Checker *checker) {
    Declarator *other = new_variable(checker, known_name(checker, KNOWN_OBJECT), "other"),
               *that = new_variable(checker, own_name(checker), "that");
    Expression *test = new_expression(checker, EXPRESSION_INSTANCEOF, place(checker));
    test->test.operand = variable(checker, NULL, other->name);
    test->test.pattern = NEW(checker->arena, Pattern);
    *test->test.pattern = (Pattern){.span = place(checker), .binding = that};
    FOR_EACH (component, checker->owner->node->components) {
        Expression *theirs = variable(checker, variable(checker, NULL, that->name), component->name);
        test = binary(
            checker, test, OPERATOR_AND_THEN,
            support_call(checker, "same", (Expression *[]){own_field(checker, component), theirs, NULL}));
    }
    Member *method =
        add_method(checker, MODIFIER_FINAL, primitive_name(checker, PRIMITIVE_BOOLEAN), "equals", test);
    PUSH(checker->arena, method->variables, other);
    return method;
}

static void add_record_members(Checker *checker, ClassNode *node) {
    FOR_EACH (member, node->members)
        if (member->is_compact) member->variables = copy_components(checker, node);
    if (!declares(node, MEMBER_CONSTRUCTOR, node->name->text, node->components.count))
        add_canonical_constructor(checker);
    add_member(checker, MEMBER_FIELDS, MODIFIER_PRIVATE | MODIFIER_FINAL)->variables = node->components;
    FOR_EACH (component, node->components)
        if (!declares(node, MEMBER_METHOD, component->name->text, 0))
            add_method(checker, 0, component->type, component->name->text, own_field(checker, component));
    if (!declares(node, MEMBER_METHOD, "toString", 0)) add_to_string(checker);
    if (!declares(node, MEMBER_METHOD, "hashCode", 0)) add_hash_code(checker);
    if (!declares(node, MEMBER_METHOD, "equals", 1)) add_equals(checker);
}

static bool any_takes(Checker *checker, MethodList methods, const Name *name, TypeList parameters) {
    FOR_EACH (method, methods)
        if (method->name == name && same_erasures(checker, method_resolve(method)->parameters, parameters))
            return true;
    return false;
}

void complete_record(Checker *checker) {
    ClassSymbol *record = checker->owner;
    assert(record->kind == CLASS_KIND_RECORD);
    int count = record->node->members.count;
    TypeList components = {0};
    FOR_EACH (component, record->node->components)
        PUSH(checker->arena, components, field_type(component->variable));
    if (!any_takes(checker, record->constructors, record->name, components))
        declare_method(record, add_canonical_constructor(checker));
    Type *object = known_type(checker, KNOWN_OBJECT);
    if (!any_takes(checker, record->methods, intern(checker, "equals"), (TypeList){&object, 1, 1}))
        declare_method(record, add_equals(checker));
    /* A program reads a precompiled class's declarations without checking them, and would miss these. */
    assert(!is_precompiled(record->file) || record->node->members.count == count);
}

void add_implicit_members(ClassSymbol *symbol) {
    Checker checker = checker_for_class(symbol);
    ClassNode *node = symbol->node;
    assert(!symbol->methods.count && !symbol->constructors.count);
    if (node->kind == CLASS_KIND_RECORD) add_record_members(&checker, node);
    if (node->kind == CLASS_KIND_ENUM) {
        add_values(&checker);
        add_value_of(&checker);
    }
    if (node->kind == CLASS_KIND_INTERFACE || !node->name) return;
    FOR_EACH (member, node->members)
        if (member->kind == MEMBER_CONSTRUCTOR) return;
    add_member(&checker, MEMBER_CONSTRUCTOR, node->kind == CLASS_KIND_ENUM ? 0 : own_access(&checker));
}
