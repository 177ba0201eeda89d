/* The node constructors that the grammar's actions call. A few also reject what the grammar lets through for
 * the sake of staying LALR(1). */
#ifndef ASSAY_GRAMMAR_BUILD_H
#define ASSAY_GRAMMAR_BUILD_H

#include "grammar/parser_state.h"

int build_modifiers(Parser *parser, int modifiers, int added, Span span);

Import *build_import(Parser *parser, Span span, int modifiers, Expression *name, bool is_wildcard);
TypeName *build_primitive(Parser *parser, Span span, Primitive primitive);
TypeName *build_named_type(Parser *parser, Span span, TypeName *qualifier, const Name *name);
TypeName *build_type_from_name(Parser *parser, const Expression *name);
TypeName *build_array_type(Parser *parser, Span span, TypeName *element, int dimensions);
TypeName *build_wildcard(Parser *parser, Span span, TypeName *bound, bool is_lower_bound);
TypeName *build_generic_type(TypeName *type, Span span, TypeNameList arguments);

Expression *build_expression(Parser *parser, ExpressionKind kind, Span span);
Expression *build_access(Parser *parser, Span span, Span focus, Expression *target, const Name *name);
Expression *build_with_type(Parser *parser, ExpressionKind kind, Span span, TypeName *type);
Expression *build_operation(Parser *parser, ExpressionKind kind, Span span, Span focus,
                            Operator operator_kind, Expression *left, Expression *right);
Expression *build_prefix(Parser *parser, ExpressionKind kind, Span span, Span focus, Operator operator_kind,
                         Expression *operand);
Expression *build_call(Parser *parser, ExpressionKind kind, Span span, Span focus, Call call);
Expression *build_new_array(Parser *parser, Span span, TypeName *element, ExpressionList lengths,
                            int dimensions, Expression *initializer);
Expression *build_lambda(Parser *parser, Span span, Span focus, DeclaratorList parameters, Statement *body);
Expression *build_instanceof(Parser *parser, Span span, Span focus, Expression *operand, Pattern *pattern);

Statement *build_statement(Parser *parser, StatementKind kind, Span span, Expression *expression,
                           Statement *body);
Statement *build_implicit_jump(Parser *parser, StatementKind kind, Expression *value);
Statement *build_expression_statement(Parser *parser, Expression *expression);
Statement *build_for_each(Parser *parser, Span span, Statement *declaration, Expression *walked,
                          Statement *body);
Statement *build_try(Parser *parser, Span span, DeclaratorList resources, Statement *body, CatchList catches,
                     Statement *finally);
Declarator *build_resource(Parser *parser, Statement *declaration);
Pattern *build_type_pattern(Parser *parser, Span span, int modifiers, TypeName *type, const Name *name,
                            Span name_span);

/* Until build_variables gives it its type, a declarator holds only the `[]` that follow its name. */
Declarator *build_declarator(Parser *parser, Span span, const Name *name, int dimensions);
Declarator *build_variable(int modifiers, TypeName *type, Declarator *declarator);
DeclaratorList build_variables(int modifiers, TypeName *type, DeclaratorList declarators);

Member *build_member(Parser *parser, MemberKind kind, Span name_span, const Name *name);
Member *build_method(Parser *parser, MemberKind kind, Span name_span, const Name *name,
                     DeclaratorList parameters);
Statement *build_locals(Parser *parser, Span span, int modifiers, TypeName *type, DeclaratorList declarators);
/* `unmodified` is the declaration without its modifiers. */
Statement *build_local_class(Parser *parser, Span span, int modifiers, ClassNode *node, Span unmodified);
ClassNode *build_class(Parser *parser, ClassKind kind, Span name_span, const Name *name, MemberList members);
Member *build_enum_constant(Parser *parser, Span span, Span name_span, const Name *name,
                            ExpressionList arguments, ClassNode *body);
Member *build_modified_member(Span span, int modifiers, Member *member);

#endif
