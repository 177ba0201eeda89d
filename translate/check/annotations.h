/* What the two halves of checking Java's annotations share: their types (JLS 9.6) and their uses (9.7). */
#ifndef ASSAY_TRANSLATE_CHECK_ANNOTATIONS_H
#define ASSAY_TRANSLATE_CHECK_ANNOTATIONS_H

#include "translate/check/checker.h"

/* An enum of `java.lang.annotation`, which the library does not declare. The constants end with NULL. */
typedef struct {
    const char *name;
    const char *const *constants;
} JdkEnum;

/* A value that an annotation can be given. */
typedef struct {
    const Name *name;
    /* The type of the value, or of each item if it is an array. NULL where there are `choices` instead. */
    Type *type;
    const JdkEnum *choices;
    bool is_array, has_default;
} Element;

typedef enum { RETENTION_SOURCE, RETENTION_CLASS, RETENTION_RUNTIME } Retention;

typedef struct AnnotationType {
    const char *name;
    /* NULL for one of the JDK's. */
    ClassSymbol *symbol;
    LIST(Element) elements;
    int targets;
    Retention retention;
    bool is_documented, is_inherited;
    /* If it is repeatable: where it says so, and the class that holds the repetitions, if that is known. */
    const AnnotationUse *repeatable;
    ClassSymbol *container;
} AnnotationType;

/* ---- annotation_type.c */
/* The class that the name stands for, or NULL. Its type arguments are not looked at. */
ClassSymbol *find_class_named(Checker *checker, const TypeName *name);
/* NULL after an error, and for an annotation of which assay knows only the name. */
const AnnotationType *resolve_annotation(Checker *checker, const TypeName *name);
const AnnotationType *annotation_type_of(ClassSymbol *symbol);
bool is_jdk_annotation(const AnnotationType *type, const char *name);
/* Which constant the value names, or -1. */
int jdk_enum_index(const JdkEnum *choices, const ElementValue *value);
/* The items of an array, or else the value alone. */
ElementValueList element_items(ElementValue *const *value);
void check_annotation_type(ClassSymbol *symbol);

/* ---- annotation.c */
void check_element_value(Checker *checker, const Element *element, ElementValue *value);

#endif
