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
    int depth, changeable_count;
    /* While it `is_plain`, objects come from their constructors alone. */
    bool is_plain, may_use_private;
} Shaper;

/* ---- shapes.c */
int add_shape(Shaper *shaper, Shape shape);
/* -1 if no input of the type can be made. */
int shape_of(Shaper *shaper, Type *type);
int plain_shape_of(Shaper *shaper, Type *type);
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
const char *raw_text(Shaper *shaper, Type *type);
const char *qualified_name(Arena *arena, const ClassSymbol *symbol);
bool has_changeable_state(Type *type);
bool is_constructible(const ClassSymbol *symbol);
/* As `new Node<>(`. */
const char *constructor_opening(Shaper *shaper, const ClassSymbol *symbol);
/* The class that is made for a collection of the library's, or NULL. */
const char *container_made_for(Shaper *shaper, const Type *type);
/* A sequence of calls of those methods that can be given arguments, or -1. Each is written after `written`.
 * `loop` gets the statement that reads them and makes them on `variable`. */
int calls_shape(Shaper *shaper, Type *type, MethodList methods, const char *variable, const char *written,
                const char **loop);

/* ---- structures.c. Each gives -1 for a type that is no such thing. */
/* The field in which a builder lists its nodes. */
#define NODES "inputNodes"
/* A list, a tree or a graph by its first node, or an object that holds one. */
int structure_shape(Shaper *shaper, Type *type);
int holder_shape(Shaper *shaper, Type *type);
/* An array of all the nodes of one graph, which are written between the two texts. */
int whole_graph_shape(Shaper *shaper, Type *element, const char *open, const char *close);
/* It may be a node of an earlier argument. `whole` keeps track of which that would be, and starts as -1. */
int parameter_shape(Shaper *shaper, const Method *method, int index, int *whole);
/* For a method's arguments. Gives the domain its knots, and returns the fixtures that tie those. Each is
 * named as `knottedInput7()` is for shape 7. */
const char *knot_fixtures(Shaper *shaper, NumberList arguments);

/* ---- domain.c */
/* The fixture that holds the condition of an `@Assume`. */
#define ASSUMPTION "isAssumed"
/* For a method, or if that is NULL for sequences of calls on `host`. Returns NULL, or why there is none. With
 * `is_fair`, a parameter is null only if the method, or a helper, compares it with null. */
const char *describe_domain(Subject *subject, ClassSymbol *host, Method *method, const char *imports,
                            const char *assumption, bool is_fair, Domain *domain);

/* Answers REQUEST_EXPLORE. */
void serve_explore(Worker *worker, const Request *request);

#endif
