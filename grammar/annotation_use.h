/* Java's own annotations: taking them out of the tokens, and telling what each one stands before. */
#ifndef ASSAY_GRAMMAR_ANNOTATION_USE_H
#define ASSAY_GRAMMAR_ANNOTATION_USE_H

#include "grammar/parser_state.h"

/* Parses the tokens from `at` up to `end` as one annotation. Returns NULL after a syntax error. */
AnnotationUse *annotation_parse(Parser *parser, const Token *at, const Token *end);

/* Takes the annotations before the tokens in the span, if nothing has them yet, as those of a type. */
void annotate_type(Parser *parser, Span span, TypeName *type);
/* `start` is where the declaration's modifiers start, and `target` is what it declares. */
void annotate_variable(Parser *parser, int start, const Declarator *variable, int target);
void annotate_type_parameter(Parser *parser, Span name);
/* The annotations before the tokens from `first` to `last`, both given by where they start. */
void annotate_member(Parser *parser, int first, int last, Member *member);
void annotate_class(Parser *parser, int first, int last, ClassNode *node);
void annotate_package(Parser *parser, Span keyword);
/* The parameters in the span turn out to be a record's components. */
void annotate_components(Parser *parser, Span span);
/* The type in the span turns out to stand where it can have no annotation. */
void annotations_withdraw(Parser *parser, Span span);
/* Reports an annotation that nothing has taken. */
void annotations_finish(Parser *parser);

#endif
