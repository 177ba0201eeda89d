/* Tells from a class's declaration whether its objects are the nodes of a structure, or hold one. */
#ifndef ASSAY_HARNESS_WORKER_INPUTS_NODES_H
#define ASSAY_HARNESS_WORKER_INPUTS_NODES_H

#include "harness/worker/inputs/shapes.h"

typedef struct {
    /* ROLE_LIST, ROLE_TREE or ROLE_GRAPH; ROLE_HOLDER; or ROLE_NONE for a class that cannot be joined. */
    ShapeRole role;
    Joining joining;
    /* The types of a node's values, or of the one structure that a holder has. */
    TypeList parts;
} Anatomy;

/* ---- nodes.c */
Anatomy anatomy_of_node(Shaper *shaper, Type *type);
/* The fields that each object has, with those that it inherits from the program's classes. */
VariableList instance_fields(Shaper *shaper, ClassSymbol *symbol);
/* Whether it is a class of the program's with a field for others of its kind. */
bool is_linked_class(Shaper *shaper, ClassSymbol *symbol);
/* A template that sets the field of `owner` to `value`, directly or by its setter; NULL if a test cannot. */
const char *assignment_to(Shaper *shaper, Variable *field, const char *owner, const char *value);
/* Whether the method, or one that it calls, may read more of a node than its links. */
bool may_read_values(Shaper *shaper, Method *method);

/* ---- holders.c */
/* For a class with a `head` or a `root` that only an assignment can give nodes. */
Anatomy anatomy_of_holder(Shaper *shaper, Type *type);
/* For a class that keeps nodes or edges: the methods through which its objects are filled, if any. */
MethodList adding_methods(Shaper *shaper, Type *type);

#endif
