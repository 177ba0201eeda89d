#include "grammar/tree.h"

#define AS_PRIMITIVE_INFO(name, ...) [PRIMITIVE_##name] = {__VA_ARGS__},
const PrimitiveInfo primitive_info[] = {
    PRIMITIVES(AS_PRIMITIVE_INFO)[PRIMITIVE_NONE] = {"ref", "Object", 'L', 8}};

#define AS_OPERATOR_INFO(name, text, rule) [OPERATOR_##name] = {text, RULE_##rule},
const OperatorInfo operator_info[] = {OPERATORS(AS_OPERATOR_INFO)};

#define AS_MODIFIER_TEXT(name, text) text,
const char *modifier_text(int modifiers) {
    static const char *const texts[] = {MODIFIERS(AS_MODIFIER_TEXT)};
    return texts[__builtin_ctz((unsigned)modifiers)];
}

bool expression_is_statement(const Expression *expression) {
    ExpressionKind kind = expression->kind;
    return !expression->is_parenthesized &&
           (kind == EXPRESSION_CALL || kind == EXPRESSION_CONSTRUCTOR_CALL || kind == EXPRESSION_NEW ||
            kind == EXPRESSION_ASSIGN || kind == EXPRESSION_INCREMENT);
}

void chars_add_code_point(Arena *arena, CharList *chars, int point) {
    if (point > 0xFFFF) PUSH(arena, *chars, (uint16_t)(0xD800 + ((point - 0x10000) >> 10)));
    PUSH(arena, *chars, (uint16_t)(point > 0xFFFF ? 0xDC00 + (point & 0x3FF) : point));
}

static int first_anchored_from(AnnotationUseList uses, int offset) {
    int low = 0, high = uses.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (uses.items[middle]->anchor < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

AnnotationUseList annotation_uses_in(const FileNode *file, Span span) {
    AnnotationUseList uses = file->annotation_uses;
    if (!uses.count) return uses;
    int first = first_anchored_from(uses, span.start);
    return (AnnotationUseList){uses.items + first, first_anchored_from(uses, span.end) - first, 0};
}
