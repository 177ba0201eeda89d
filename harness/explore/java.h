#ifndef ASSAY_HARNESS_EXPLORE_JAVA_H
#define ASSAY_HARNESS_EXPLORE_JAVA_H

#include "harness/grade/value.h"

/* A recorded value as Java, or NULL if it is too long or is an object that no expression is known to make. */
const char *value_java(Arena *arena, Value value);

#endif
