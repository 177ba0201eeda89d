/* From types to the shapes of their inputs, and to the Java that builds those from a tape. */
#ifndef ASSAY_HARNESS_WORKER_INPUTS_SHAPES_H
#define ASSAY_HARNESS_WORKER_INPUTS_SHAPES_H

#include "harness/worker/run/run.h"

/* For each shape but the first and those of calls, `fixtures` gets a method: `input7()` builds shape 7. */
typedef struct {
    Checker checker;
    Arena *arena;
    ClassSymbol *host;
    Domain domain;
    Buffer fixtures;
    /* From a type's text to the index of its shape. */
    Table known;
    int depth;
} Shaper;

/* ---- shapes.c */
int add_shape(Shaper *shaper, Shape shape);
/* -1 if no input of the type can be made. */
int shape_of(Shaper *shaper, Type *type);
/* A choice between that shape and null. */
int nullable_shape(Shaper *shaper, Type *type, int shape);
/* Adds a shape for each parameter of a member of `owner`. Returns false if one is impossible. */
bool shape_parameters(Shaper *shaper, Method *method, Type *owner, NumberList *parts);
/* As `input1(), input2()`. */
const char *builder_calls(Shaper *shaper, NumberList parts);
/* The members that a submission must have too: the public ones if there are any, else all but the private. */
MethodList offered_members(Arena *arena, MethodList members);
/* With Integer for each type variable. */
const char *type_text(Shaper *shaper, Type *type);
const char *qualified_name(Arena *arena, const ClassSymbol *symbol);

/* ---- domain.c */
/* For a method, or if that is NULL for sequences of calls on `host`. Returns NULL, or why there is none. With
 * `is_fair`, a parameter is null only if the method, or a helper, compares it with null. */
const char *describe_domain(Subject *subject, ClassSymbol *host, Method *method, const char *imports,
                            const char *assumption, bool is_fair, Domain *domain);

/* Answers REQUEST_EXPLORE. */
void serve_explore(Worker *worker, const Request *request);

#endif
