#include "grammar/build.h"

#include "grammar/annotation_use.h"

#include <assert.h>

/* The JVM's limit on dimensions, which also bounds recursion over a type's name. */
enum { DEEPEST_TYPE = 255 };

int build_modifiers(Parser *parser, int modifiers, int added, Span span) {
    if (modifiers & added) parser_error(parser, span, "`%s` is written twice", modifier_text(added));
    return modifiers | added;
}

Import *build_import(Parser *parser, Span span, int modifiers, Expression *name, bool is_wildcard) {
    if (modifiers & ~MODIFIER_STATIC)
        parser_error(parser, span, "an import cannot be `%s`", modifier_text(modifiers & ~MODIFIER_STATIC));
    Import *import = NEW(parser->arena, Import);
    *import = (Import){.name = name, .is_static = modifiers != 0, .is_wildcard = is_wildcard};
    return import;
}

static TypeName *build_type(Parser *parser, TypeNameKind kind, Span span, TypeName *inner) {
    int depth = 0;
    for (const TypeName *part = inner; part; part = part->inner) depth++;
    if (depth > DEEPEST_TYPE)
        parser_error(parser, span, "a type can have at most %d dimensions or parts", DEEPEST_TYPE);
    TypeName *type = NEW(parser->arena, TypeName);
    *type = (TypeName){.kind = kind, .span = span, .inner = parser->failed ? NULL : inner};
    return type;
}

TypeName *build_primitive(Parser *parser, Span span, Primitive primitive) {
    TypeName *type = build_type(parser, TYPE_NAME_PRIMITIVE, span, NULL);
    type->primitive = primitive;
    annotate_type(parser, span, type);
    return type;
}

TypeName *build_named_type(Parser *parser, Span span, TypeName *qualifier, const Name *name) {
    TypeName *type = build_type(parser, TYPE_NAME_NAMED, span, qualifier);
    type->name = name;
    annotate_type(parser, span, type);
    return type;
}

static TypeName *convert_name(Parser *parser, const Expression *name, int depth) {
    TypeName *qualifier = name->access.target && depth <= DEEPEST_TYPE
                              ? convert_name(parser, name->access.target, depth + 1)
                              : NULL;
    return build_named_type(parser, name->span, qualifier, name->access.name);
}

TypeName *build_type_from_name(Parser *parser, const Expression *name) {
    return convert_name(parser, name, 0);
}

TypeName *build_array_type(Parser *parser, Span span, TypeName *element, int dimensions) {
    for (int count = 0; count < dimensions; count++)
        element = build_type(parser, TYPE_NAME_ARRAY, span, element);
    return element;
}

TypeName *build_wildcard(Parser *parser, Span span, TypeName *bound, bool is_lower_bound) {
    TypeName *type = build_type(parser, TYPE_NAME_WILDCARD, span, bound);
    type->is_lower_bound = is_lower_bound;
    annotate_type(parser, span, NULL);
    return type;
}

TypeName *build_generic_type(TypeName *type, Span span, TypeNameList arguments) {
    type->span = span;
    type->arguments = arguments;
    type->is_diamond = arguments.count == 0;
    return type;
}

Expression *build_expression(Parser *parser, ExpressionKind kind, Span span) {
    Expression *expression = NEW(parser->arena, Expression);
    expression->kind = kind;
    expression->span = expression->focus = span;
    return expression;
}

Expression *build_access(Parser *parser, Span span, Span focus, Expression *target, const Name *name) {
    Expression *expression = build_expression(parser, EXPRESSION_NAME, span);
    expression->focus = focus;
    expression->access = (Access){.target = target, .name = name};
    return expression;
}

Expression *build_with_type(Parser *parser, ExpressionKind kind, Span span, TypeName *type) {
    Expression *expression = build_expression(parser, kind, span);
    expression->named_type.written = type;
    if (type && kind != EXPRESSION_TYPE) annotations_withdraw(parser, span);
    return expression;
}

Expression *build_operation(Parser *parser, ExpressionKind kind, Span span, Span focus,
                            Operator operator_kind, Expression *left, Expression *right) {
    Expression *expression = build_expression(parser, kind, span);
    expression->focus = focus;
    expression->operation.operator_kind = operator_kind;
    expression->operation.left = left;
    expression->operation.right = right;
    return expression;
}

Expression *build_prefix(Parser *parser, ExpressionKind kind, Span span, Span focus, Operator operator_kind,
                         Expression *operand) {
    if (operator_kind == OPERATOR_NEGATE && !operand->is_parenthesized) operand->lacks_minus = false;
    Expression *expression = build_operation(parser, kind, span, focus, operator_kind, operand, NULL);
    expression->operation.is_prefix = true;
    return expression;
}

Expression *build_call(Parser *parser, ExpressionKind kind, Span span, Span focus, Call call) {
    Expression *expression = build_expression(parser, kind, span);
    expression->focus = focus;
    expression->call = NEW(parser->arena, Call);
    *expression->call = call;
    if (call.created && call.created->is_diamond && call.type_arguments.count)
        parser_error(parser, call.created->span,
                     "a constructor that is given type arguments cannot be used with `<>`");
    if (call.body && call.created) call.body->is_diamond = call.created->is_diamond;
    return expression;
}

Expression *build_new_array(Parser *parser, Span span, TypeName *element, ExpressionList lengths,
                            int dimensions, Expression *initializer) {
    Expression *expression = build_expression(parser, EXPRESSION_NEW_ARRAY, span);
    expression->new_array.type = build_array_type(parser, element->span, element, lengths.count + dimensions);
    expression->new_array.lengths = lengths;
    expression->new_array.initializer = initializer;
    return expression;
}

Expression *build_lambda(Parser *parser, Span span, Span focus, DeclaratorList parameters, Statement *body) {
    Expression *expression = build_expression(parser, EXPRESSION_LAMBDA, span);
    expression->focus = focus;
    expression->lambda = NEW(parser->arena, Lambda);
    *expression->lambda = (Lambda){.parameters = parameters, .body = body};
    return expression;
}

Expression *build_instanceof(Parser *parser, Span span, Span focus, Expression *operand, Pattern *pattern) {
    Expression *expression = build_expression(parser, EXPRESSION_INSTANCEOF, span);
    expression->focus = focus;
    expression->test.operand = operand;
    expression->test.pattern = pattern;
    return expression;
}

Statement *build_statement(Parser *parser, StatementKind kind, Span span, Expression *expression,
                           Statement *body) {
    Statement *statement = NEW(parser->arena, Statement);
    *statement = (Statement){.kind = kind, .span = span, .expression = expression, .body = body};
    return statement;
}

Statement *build_implicit_jump(Parser *parser, StatementKind kind, Expression *value) {
    Statement *statement = build_statement(parser, kind, value->span, value, NULL);
    statement->jump.is_implicit = true;
    return statement;
}

Statement *build_expression_statement(Parser *parser, Expression *expression) {
    if (!expression_is_statement(expression))
        parser_error(parser, expression->focus,
                     "this is not a statement: it has a value but does nothing with it")
            ->hint = expression->kind == EXPRESSION_NAME
                         ? "a call needs `()`, and a declaration needs a type and a name"
                         : NULL;
    return build_statement(parser, STATEMENT_EXPRESSION, expression->span, expression, NULL);
}

Statement *build_for_each(Parser *parser, Span span, Statement *declaration, Expression *walked,
                          Statement *body) {
    assert(declaration->kind == STATEMENT_VARIABLES);
    Declarator *variable = declaration->variables.items[0];
    if (declaration->variables.count > 1 || variable->initializer)
        parser_error(parser, variable->span, "a for-each loop declares one variable, with no `=`")->hint =
            "the parts of a counting loop are separated by `;`";
    Statement *statement = build_statement(parser, STATEMENT_FOR_EACH, span, walked, body);
    statement->each.variable = variable;
    return statement;
}

Statement *build_try(Parser *parser, Span span, DeclaratorList resources, Statement *body, CatchList catches,
                     Statement *finally) {
    if (!resources.count && !catches.count && !finally)
        parser_error(parser, ((Span){span.start, span.start + 3}),
                     "this `try` has no `catch` and no `finally`");
    Statement *statement = build_statement(parser, STATEMENT_TRY, span, NULL, body);
    statement->attempt.resources = resources;
    statement->attempt.catches = catches;
    statement->attempt.finally = finally;
    return statement;
}

Declarator *build_resource(Parser *parser, Statement *declaration) {
    Declarator *variable = declaration->variables.items[0];
    if (declaration->variables.count > 1 || !variable->initializer)
        parser_error(parser, variable->span, "a resource is one variable with a value");
    return variable;
}

Pattern *build_type_pattern(Parser *parser, Span span, int modifiers, TypeName *type, const Name *name,
                            Span name_span) {
    Pattern *pattern = NEW(parser->arena, Pattern);
    pattern->span = span;
    pattern->binding = build_variable(modifiers, type, build_declarator(parser, name_span, name, 0));
    if (name) annotate_variable(parser, span.start, pattern->binding, TARGET_LOCAL_VARIABLE);
    return pattern;
}

Declarator *build_declarator(Parser *parser, Span span, const Name *name, int dimensions) {
    Declarator *declarator = NEW(parser->arena, Declarator);
    *declarator =
        (Declarator){.name = name, .span = span, .type = build_array_type(parser, span, NULL, dimensions)};
    return declarator;
}

Declarator *build_variable(int modifiers, TypeName *type, Declarator *declarator) {
    TypeName **innermost = &declarator->type;
    while (*innermost) innermost = &(*innermost)->inner;
    *innermost = type;
    declarator->modifiers = modifiers;
    return declarator;
}

DeclaratorList build_variables(int modifiers, TypeName *type, DeclaratorList declarators) {
    FOR_EACH (declarator, declarators)
        build_variable(modifiers, type, declarator)->shares_type = declarators.count > 1;
    return declarators;
}

Member *build_member(Parser *parser, MemberKind kind, Span name_span, const Name *name) {
    Member *member = NEW(parser->arena, Member);
    *member = (Member){.kind = kind, .name_span = name_span, .name = name};
    return member;
}

Member *build_method(Parser *parser, MemberKind kind, Span name_span, const Name *name,
                     DeclaratorList parameters) {
    Member *method = build_member(parser, kind, name_span, name);
    if (parameters.count && parameters.items[0]->is_receiver) {
        method->receiver = parameters.items[0];
        parameters = (DeclaratorList){parameters.items + 1, parameters.count - 1, parameters.count - 1};
    }
    method->variables = parameters;
    return method;
}

Statement *build_locals(Parser *parser, Span span, int modifiers, TypeName *type,
                        DeclaratorList declarators) {
    Statement *statement = build_statement(parser, STATEMENT_VARIABLES, span, NULL, NULL);
    statement->variables = build_variables(modifiers, type, declarators);
    annotate_variable(parser, span.start, declarators.items[0], TARGET_LOCAL_VARIABLE);
    return statement;
}

Statement *build_local_class(Parser *parser, Span span, int modifiers, ClassNode *node, Span unmodified) {
    if (node->is_annotation)
        parser_error(parser, node->name_span, "an annotation cannot be declared inside a method");
    Statement *statement = build_statement(parser, STATEMENT_CLASS, span, NULL, NULL);
    statement->class_node = node;
    node->span = span;
    node->modifiers = modifiers;
    annotate_class(parser, span.start, unmodified.start, node);
    return statement;
}

ClassNode *build_class(Parser *parser, ClassKind kind, Span name_span, const Name *name, MemberList members) {
    ClassNode *node = NEW(parser->arena, ClassNode);
    *node = (ClassNode){
        .kind = kind, .span = name_span, .name_span = name_span, .name = name, .members = members};
    return node;
}

Member *build_enum_constant(Parser *parser, Span span, Span name_span, const Name *name,
                            ExpressionList arguments, ClassNode *body) {
    Member *member = build_member(parser, MEMBER_ENUM_CONSTANT, name_span, name);
    Declarator *field = build_declarator(parser, name_span, name, 0);
    field->initializer = build_call(parser, EXPRESSION_NEW, span, name_span,
                                    (Call){.name = name, .arguments = arguments, .body = body});
    PUSH(parser->arena, member->variables, field);
    annotate_member(parser, span.start, span.start, member);
    return build_modified_member(span, MODIFIER_PUBLIC | MODIFIER_STATIC | MODIFIER_FINAL, member);
}

Member *build_modified_member(Span span, int modifiers, Member *member) {
    member->span = span;
    member->modifiers = modifiers;
    if (member->kind == MEMBER_CLASS) {
        member->class_node->span = span;
        member->class_node->modifiers = modifiers;
    }
    return member;
}
