/* Generated inputs: what they can be, and how the judge has a worker try them.
 *
 * An input is a tape of numbers. A builder, which is Java made from the parameters' types, reads the tape and
 * makes the arguments. So lists, constructors and sequences of calls run, and are traced, like any other
 * code.
 */
#ifndef ASSAY_HARNESS_PROTOCOL_INPUTS_H
#define ASSAY_HARNESS_PROTOCOL_INPUTS_H

#include "harness/protocol/joining.h"

typedef LIST(int) NumberList;

typedef enum {
    /* One number on the tape: a whole one, or a double's bits. */
    SHAPE_NUMBER,
    /* A length, then that many of its one part. */
    SHAPE_STRING,
    SHAPE_SEQUENCE,
    /* Each of its parts. */
    SHAPE_TUPLE,
    /* An index, then that part. */
    SHAPE_CHOICE
} ShapeKind;

/* A sequence or tuple is written in Java as its parts, with these texts around and between them. */
typedef struct {
    ShapeKind kind;
    /* A number's descriptor letter. */
    char letter;
    const char *open, *separator, *close;
    NumberList parts;
    /* In a linked structure, which is written otherwise. */
    ShapeRole role;
    Joining joining;
} Shape;

/* An annotation that reads a tape, and the imports and fixtures that it needs. */
typedef struct {
    const char *annotation, *context;
} TapeReader;

/* Kinds of input that Java allows and the shapes cannot express. A proof within a bound has to name them. */
typedef enum {
    OMITS_OTHER_CLASSES = 1,
    OMITS_INNER_NULLS = 2,
    OMITS_SHARING = 4,
    OMITS_CYCLES = 8,
    OMITS_CHANGED_OBJECTS = 16,
    OMITS_REMOVALS = 32,
    OMITS_METHODS = 64,
    OMITS_STRANGERS = 128,
    OMITS_NULL_ARGUMENTS = 256
} Omission;
typedef unsigned Omissions;

typedef struct {
    /* The first is the whole input. */
    LIST(Shape) shapes;
    /* The second also ties knots, which not every submission's nodes allow. The third also tests the
     * `@Assume`, which may call the reference's own code. */
    TapeReader builder, knotting_builder, own_builder;
    /* Those that its lists can have. */
    Knots knots;
    /* For tests in a file of their own: the package, what stands before the method's name in a call, and the
     * full names of the nested classes. */
    const char *package, *receiver;
    TextList nested_classes;
    /* Whether it has nodes to join; whether the method reads their values; and whether its names say that its
     * lists are sorted. */
    bool has_structures, reads_values, names_sorted_lists;
    /* For a class: whether it keeps a binary tree. */
    bool keeps_tree;
    Omissions omissions;
} Domain;

/* An input that the judge has chosen for the test with this index, as a `@Test` or `@Scenario`. A small one
 * is so small that no right answer is slow on it. */
typedef struct {
    int test;
    const char *annotation;
    bool is_small;
    /* Known only to the judge: the Degeneracies of the input that the reference merely falls through. */
    uint64_t excusable;
} ChosenInput;

typedef LIST(ChosenInput) ChosenInputList;

/* A generated input is dropped unless the reference ends within these. */
enum { GENERATED_STEPS = 100000, GENERATED_DEPTH = 2000 };

/* A constant in a program: a number with its descriptor letter, or with L a string's UTF-16 units. */
typedef struct {
    char letter;
    int64_t value;
    Bytes units;
} Sample;

typedef LIST(Sample) SampleList;

typedef struct {
    Bytes tape;
    long step_limit;
    /* For a tracer: see runtime/gauge.h. */
    int aim;
} Try;

/* REQUEST_EXPLORE is answered with the program's samples as the record, and after them two bools: whether it
 * catches the stack or the heap running out, and whether a call may leave state behind. The worker then takes
 * rounds, and answers each with an outcome, until one is empty. */
typedef LIST(Try) Round;

void wire_domain(Wire *wire, Domain *domain);
void wire_chosen_input(Wire *wire, ChosenInput *input);
void wire_samples(Wire *wire, SampleList *samples);
void wire_round(Wire *wire, Round *round);

#endif
