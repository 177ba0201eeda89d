/* Annotation types (JLS 9.6): what each allows, and the rules for declaring one.
 *
 * A program's own `@interface` is an interface whose methods are its elements. The class library declares no
 * annotations, since nothing can read one at run time, so the JDK's are rows of a table here. */
#include "translate/check/annotations.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#define AS_TARGET_NAME(name) #name,
static const JdkEnum element_type = {"ElementType", (const char *const[]){TARGETS(AS_TARGET_NAME) NULL}},
                     retention_policy = {"RetentionPolicy",
                                         (const char *const[]){"SOURCE", "CLASS", "RUNTIME", NULL}};

enum { ANY_DECLARATION = ((1 << TARGET_COUNT) - 1) & ~TARGET_TYPE_USE };

typedef struct {
    const char *name;
    /* With neither of these two, the element is a boolean. */
    Known known;
    const JdkEnum *choices;
    bool is_array, has_default;
} JdkElement;

static const struct {
    const char *package, *name;
    int targets;
    JdkElement elements[2];
} jdk_annotations[] = {
    {"java.lang",
     "SuppressWarnings",
     ANY_DECLARATION & ~(TARGET_PACKAGE | TARGET_TYPE_PARAMETER),
     {{"value", KNOWN_STRING, .is_array = true}}},
    {"java.lang",
     "Deprecated",
     ANY_DECLARATION & ~TARGET_TYPE_PARAMETER,
     {{"since", KNOWN_STRING, .has_default = true}, {"forRemoval", .has_default = true}}},
    {"java.lang", "SafeVarargs", TARGET_METHOD | TARGET_CONSTRUCTOR, {{0}}},
    {"java.io", "Serial", TARGET_METHOD | TARGET_FIELD, {{0}}},
    {"java.lang.annotation", "Documented", TARGET_ANNOTATION_TYPE, {{0}}},
    {"java.lang.annotation", "Inherited", TARGET_ANNOTATION_TYPE, {{0}}},
    {"java.lang.annotation", "Native", TARGET_FIELD, {{0}}},
    {"java.lang.annotation", "Repeatable", TARGET_ANNOTATION_TYPE, {{"value", .known = KNOWN_CLASS}}},
    {"java.lang.annotation", "Retention", TARGET_ANNOTATION_TYPE, {{"value", .choices = &retention_policy}}},
    {"java.lang.annotation",
     "Target",
     TARGET_ANNOTATION_TYPE,
     {{"value", .choices = &element_type, .is_array = true}}},
};

static const AnnotationType *jdk_annotation(Checker *checker, const char *package, const Name *name) {
    for (int row = 0; row < COUNT_OF(jdk_annotations); row++) {
        if (!name_is(name, jdk_annotations[row].name) || strcmp(package, jdk_annotations[row].package) != 0)
            continue;
        AnnotationType *type = NEW(checker->arena, AnnotationType);
        *type = (AnnotationType){.name = name->text, .targets = jdk_annotations[row].targets};
        for (int index = 0; index < COUNT_OF(jdk_annotations[row].elements); index++) {
            const JdkElement *each = &jdk_annotations[row].elements[index];
            Type *value = each->choices ? NULL
                          : each->known ? known_type(checker, each->known)
                                        : TYPE_OF(BOOLEAN);
            if (each->name)
                PUSH(checker->arena, type->elements,
                     ((Element){intern(checker, each->name), value, each->choices, each->is_array,
                                each->has_default}));
        }
        return type;
    }
    return NULL;
}

bool is_jdk_annotation(const AnnotationType *type, const char *name) {
    return type && !type->symbol && strcmp(type->name, name) == 0;
}

int jdk_enum_index(const JdkEnum *choices, const ElementValue *value) {
    const Expression *name = value->expression;
    if (!name || name->kind != EXPRESSION_NAME) return -1;
    for (int index = 0; choices->constants[index]; index++)
        if (name_is(name->access.name, choices->constants[index])) return index;
    return -1;
}

ElementValueList element_items(ElementValue *const *value) {
    return (*value)->expression || (*value)->annotation ? (ElementValueList){(ElementValue **)value, 1, 1}
                                                        : (*value)->items;
}

/* ---- Names */

static const char *dotted_text(Checker *checker, const TypeName *name) {
    return name->inner
               ? arena_format(checker->arena, "%s.%s", dotted_text(checker, name->inner), name->name->text)
               : name->name->text;
}

ClassSymbol *find_class_named(Checker *checker, const TypeName *name) {
    if (!name->inner) {
        const Type *type = find_type(checker, name->name, name->span);
        return type ? type->symbol : NULL;
    }
    ClassSymbol *outer = find_class_named(checker, name->inner);
    return outer ? find_nested(outer, name->name)
                 : find_top_level(checker, intern(checker, dotted_text(checker, name->inner)), name->name);
}

/* The package of the JDK's class of this name, if the library lacks it, or NULL. */
static const char *jdk_package_of(Checker *checker, const TypeName *name) {
    if (!name->inner) return unsupported_import(checker, name->name);
    const char *package = dotted_text(checker, name->inner);
    return jdk_has_class(checker, package, name->name->text) ? package : NULL;
}

static bool report_other_annotation(Checker *checker, const TypeName *name) {
    if (!name->inner) return report_other_library(checker, name->name, name->span, false);
    const char *package = dotted_text(checker, name->inner);
    if (isupper((unsigned char)package[0])
            ? !report_other_library(checker, intern(checker, package), name->span, false)
            : package_exists(checker, intern(checker, package)))
        return false;
    if (!isupper((unsigned char)package[0]))
        report_not_in_library(checker, name->span, "%s.%s", package, name->name->text);
    return true;
}

const AnnotationType *resolve_annotation(Checker *checker, const TypeName *name) {
    ClassSymbol *symbol = find_class_named(checker, name);
    if (symbol && symbol->node->is_annotation) return annotation_type_of(symbol);
    const AnnotationType *common =
        symbol || name->inner ? NULL : jdk_annotation(checker, "java.lang", name->name);
    if (common) return common;
    const char *package = symbol ? NULL : jdk_package_of(checker, name);
    if (package) return jdk_annotation(checker, package, name->name);
    if (!symbol && report_other_annotation(checker, name)) return NULL;
    Spelling spelling = {.typed = name->name->text};
    spelling_consider(&spelling, "Override");
    spelling_consider(&spelling, "SuppressWarnings");
    error_at(checker, name->span, "there is no annotation named `%s`", name->name->text)->hint =
        suggestion(checker, &spelling);
    return NULL;
}

/* ---- A program's own annotation types */

static Element element_of(Method *method) {
    Type *result = method_resolve(method)->result;
    bool is_array = result->kind == TYPE_ARRAY;
    return (Element){.name = method->name,
                     .type = is_array ? result->element : result,
                     .is_array = is_array,
                     .has_default = method->member->default_value != NULL};
}

/* What is wrong with the annotation itself is reported where its use is checked. */
static void read_meta_annotation(Checker *checker, AnnotationType *type, const AnnotationUse *use) {
    const char *package = find_class_named(checker, use->name) ? NULL : jdk_package_of(checker, use->name);
    const AnnotationType *meta = package ? jdk_annotation(checker, package, use->name->name) : NULL;
    type->is_documented |= is_jdk_annotation(meta, "Documented");
    type->is_inherited |= is_jdk_annotation(meta, "Inherited");
    if (!use->values.count) return;
    const ElementValue *value = use->values.items[0];
    if (is_jdk_annotation(meta, "Retention") && jdk_enum_index(&retention_policy, value) >= 0)
        type->retention = (Retention)jdk_enum_index(&retention_policy, value);
    if (is_jdk_annotation(meta, "Target")) {
        type->targets = 0;
        FOR_EACH (item, element_items(use->values.items)) {
            int index = jdk_enum_index(&element_type, item);
            type->targets |= index < 0 ? ~0 : 1 << index;
        }
    }
    if (!is_jdk_annotation(meta, "Repeatable")) return;
    type->repeatable = use;
    const TypeName *named = value->expression && value->expression->kind == EXPRESSION_CLASS_LITERAL
                                ? value->expression->named_type.written
                                : NULL;
    if (named && named->kind == TYPE_NAME_NAMED) type->container = find_class_named(checker, named);
}

const AnnotationType *annotation_type_of(ClassSymbol *symbol) {
    assert(symbol->node->is_annotation);
    if (symbol->annotation_type) return symbol->annotation_type;
    Checker checker = checker_for_class(symbol);
    checker.scope = symbol->scope->parent;
    AnnotationType *type = symbol->annotation_type = NEW(checker.arena, AnnotationType);
    *type = (AnnotationType){.name = symbol->name->text,
                             .symbol = symbol,
                             .targets = ANY_DECLARATION,
                             .retention = RETENTION_CLASS};
    FOR_EACH (method, symbol->methods) PUSH(checker.arena, type->elements, element_of(method));
    FOR_EACH (use, symbol->node->annotations) read_meta_annotation(&checker, type, use);
    return type;
}

static bool is_annotation(const Type *type) {
    return type->kind == TYPE_CLASS && type->symbol->node->is_annotation;
}

/* Whether a value of the type holds, at some depth, an annotation of the class `outer`. */
static bool can_hold(Checker *checker, const Type *type, const ClassSymbol *outer, ClassList *seen) {
    effort_spend(checker, EFFORT_OF_VISIT + seen->count);
    if (!is_annotation(type) || classes_contain(*seen, type->symbol)) return false;
    if (type->symbol == outer) return true;
    PUSH(checker->arena, *seen, type->symbol);
    FOR_EACH (element, annotation_type_of(type->symbol)->elements)
        if (can_hold(checker, element.type, outer, seen)) return true;
    return false;
}

/* JLS 9.6.1. */
static const char *why_not_element(Checker *checker, const Method *method, Type *type) {
    static const char *const taken[] = {"annotationType", "clone",     "finalize", "getClass", "hashCode",
                                        "notify",         "notifyAll", "toString", "wait"};
    const Member *member = method->member;
    if (member->variables.count || member->receiver || member->type_parameters.count || member->throws.count)
        return "cannot have parameters or `throws`";
    if (member->modifiers & ~(MODIFIER_PUBLIC | MODIFIER_ABSTRACT))
        return "can be only `public` and `abstract`";
    for (int index = 0; index < COUNT_OF(taken); index++)
        if (name_is(method->name, taken[index]))
            return "cannot have the name of a method that every annotation has";
    if (is_annotation(type))
        return can_hold(checker, type, method->owner, &(ClassList){0})
                   ? "cannot hold the annotation that it is part of"
                   : NULL;
    bool is_allowed = is_primitive(type)
                          ? type != TYPE_OF(VOID)
                          : type->kind == TYPE_CLASS &&
                                (type->symbol->kind == CLASS_KIND_ENUM || type_is_known(type, KNOWN_STRING) ||
                                 type_is_known(type, KNOWN_CLASS));
    return is_allowed || is_error(type)
               ? NULL
               : "must be a primitive, a string, a class, an enum, an annotation or an array of one of these";
}

/* JLS 9.6.3. */
static const char *why_not_container(const AnnotationType *type) {
    if (!type->container->node->is_annotation) return "it is not an annotation";
    const AnnotationType *container = annotation_type_of(type->container);
    bool has_value = type->container->node->missing_members.count > 0;
    FOR_EACH (element, container->elements) {
        if (name_is(element.name, "value"))
            has_value = element.is_array && element.type->symbol == type->symbol;
        else if (!element.has_default)
            return "only its `value` may be without a default";
    }
    if (!has_value) return "its `value` must be an array of them";
    if (container->retention < type->retention) return "its `@Retention` is shorter";
    if (type->is_documented > container->is_documented || type->is_inherited > container->is_inherited)
        return "it must be `@Documented` and `@Inherited` if they are";
    int allowed = type->targets;
    if (allowed & TARGET_TYPE_USE) allowed |= TARGET_TYPE | TARGET_TYPE_PARAMETER;
    if (allowed & TARGET_TYPE) allowed |= TARGET_ANNOTATION_TYPE;
    return container->targets & ~allowed ? "its `@Target` allows more" : NULL;
}

void check_annotation_type(ClassSymbol *symbol) {
    Checker checker = checker_for_class(symbol);
    const AnnotationType *type = annotation_type_of(symbol);
    FOR_EACH (method, symbol->methods) {
        Element element = element_of(method);
        const char *reason = why_not_element(&checker, method, element.type);
        if (reason)
            error_at(&checker, method->member->name_span, "an element of an annotation %s", reason);
        else if (element.has_default)
            check_element_value(&checker, &element, method->member->default_value);
    }
    const char *reason = type->container ? why_not_container(type) : NULL;
    if (reason)
        error_at(&checker, type->repeatable->span, "`%s` cannot hold the repetitions of `@%s`: %s",
                 describe_class(type->container), type->name, reason);
}
