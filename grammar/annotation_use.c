/* An annotation may stand before almost any declaration or type, and changes nothing that runs. So the token
 * filter takes each one out and parses it by itself, and the grammar and the filter's look-ahead never meet
 * one.
 *
 * Each annotation keeps its anchor: the start of the token that followed it. As the parser builds a type or a
 * declaration, that takes the annotations anchored in it and notes which targets (JLS 9.6.4.1) would allow
 * them there. A type is built before its declaration, so in `@Note int size` the declaration has the last
 * word. */
#include "grammar/annotation_use.h"

#include "grammar/parser.h"

#include <assert.h>
#include <string.h>

AnnotationUse *annotation_parse(Parser *parser, const Token *at, const Token *end) {
    assert(at->kind == '@' && at < end);
    Parser inner = {.context = parser->context,
                    .arena = parser->arena,
                    .source = parser->source,
                    .text = parser->text,
                    .failed = parser->failed,
                    .file = NEW(parser->arena, FileNode)};
    PUSH(inner.arena, inner.tokens, ((Token){TOKEN_START_USE, {at->span.start, at->span.start}, 0, NULL}));
    for (const Token *token = at; token < end; token++) PUSH(inner.arena, inner.tokens, *token);
    lexer_add_end_tokens(&inner);
    if (!inner.failed) filter_tokens(&inner);
    if (!inner.failed) grammar_parse(&inner);
    parser->failed = inner.failed;
    return inner.failed ? NULL : inner.file->annotation_uses.items[0];
}

static AnnotationUseList anchored_at(const Parser *parser, int first, int last) {
    return annotation_uses_in(parser->file, (Span){first, last + 1});
}

static TypeName *element_of(TypeName *type) {
    while (type && type->kind == TYPE_NAME_ARRAY) type = type->inner;
    return type;
}

void annotate_type(Parser *parser, Span span, TypeName *type) {
    FOR_EACH (use, annotation_uses_in(parser->file, span)) {
        if (!use->targets) {
            use->targets = TARGET_TYPE_USE;
            use->site = use->anchor;
            use->type = type;
        } else if (type && use->type && use->type == type->inner) {
            use->type = type;
        }
    }
}

/* JLS 9.7.4: before a declaration, an annotation may be meant for its type, unless that is `void` or `var`.
 */
static AnnotationUseList annotate_declaration(Parser *parser, int first, int last, int site, int targets,
                                              TypeName *written) {
    AnnotationUseList uses = anchored_at(parser, first, last);
    FOR_EACH (use, uses) {
        TypeName *type = use->type = element_of(written);
        bool has_type = type && (type->kind == TYPE_NAME_PRIMITIVE ? type->primitive != PRIMITIVE_VOID
                                                                   : !name_is(type->name, "var"));
        use->targets = targets | (has_type ? TARGET_TYPE_USE : 0);
        use->site = site;
    }
    return uses;
}

void annotate_variable(Parser *parser, int start, const Declarator *variable, int target) {
    const TypeName *element = parser->file->annotation_uses.count ? element_of(variable->type) : NULL;
    if (element)
        annotate_declaration(parser, start, element->span.start, variable->span.start, target,
                             variable->type);
}

void annotate_type_parameter(Parser *parser, Span name) {
    annotate_declaration(parser, name.start, name.start, name.start, TARGET_TYPE_PARAMETER | TARGET_TYPE_USE,
                         NULL);
}

void annotate_class(Parser *parser, int first, int last, ClassNode *node) {
    int targets = TARGET_TYPE | TARGET_TYPE_USE | (node->is_annotation ? TARGET_ANNOTATION_TYPE : 0);
    FOR_EACH (use, annotate_declaration(parser, first, last, node->name_span.start, targets, NULL))
        PUSH(parser->arena, node->annotations, use);
}

void annotate_member(Parser *parser, int first, int last, Member *member) {
    static const int targets[] = {[MEMBER_FIELDS] = TARGET_FIELD,
                                  [MEMBER_METHOD] = TARGET_METHOD,
                                  [MEMBER_CONSTRUCTOR] = TARGET_CONSTRUCTOR | TARGET_TYPE_USE,
                                  [MEMBER_INITIALIZER] = 0,
                                  [MEMBER_ENUM_CONSTANT] = TARGET_FIELD | TARGET_TYPE_USE};
    if (member->kind == MEMBER_CLASS) {
        annotate_class(parser, first, last, member->class_node);
        return;
    }
    TypeName *type = member->kind == MEMBER_FIELDS ? member->variables.items[0]->type : member->result;
    FOR_EACH (use,
              annotate_declaration(parser, first, last, member->name_span.start, targets[member->kind], type))
        use->member = member;
}

/* JLS 7.4.1.1. */
void annotate_package(Parser *parser, Span keyword) {
    if (parser->file->annotation_uses.count &&
        strcmp(path_base(parser->source->name), "package-info.java") == 0)
        annotate_declaration(parser, keyword.start, keyword.start, keyword.start, TARGET_PACKAGE, NULL);
}

/* JLS 8.10.3: a component's annotation passes on to its field, its accessor and its parameter. */
void annotate_components(Parser *parser, Span span) {
    FOR_EACH (use, annotation_uses_in(parser->file, span))
        if (use->targets & TARGET_PARAMETER)
            use->targets |= TARGET_RECORD_COMPONENT | TARGET_FIELD | TARGET_METHOD;
}

void annotations_withdraw(Parser *parser, Span span) {
    FOR_EACH (use, annotation_uses_in(parser->file, span)) use->targets = 0;
}

void annotations_finish(Parser *parser) {
    FOR_EACH (use, parser->file->annotation_uses)
        if (!use->targets)
            parser_error(parser, ((Span){use->span.start, use->span.start + 1}),
                         "an annotation can stand only before a declaration or a type");
}
