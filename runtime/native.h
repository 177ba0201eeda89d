/* What a `native` method of the class library may call.
 *
 * The method `name` of class `Owner` is the C function `native_Owner_name`. It takes its Frame, then `this`
 * unless it is static, then its arguments: `int` for boolean, byte, char, short and int, and Ref for objects.
 * It runs under seccomp, so it makes no system call and never calls malloc. */
#ifndef ASSAY_RUNTIME_NATIVE_H
#define ASSAY_RUNTIME_NATIVE_H

#include "runtime/abi.h"

#include <stddef.h>

/* Charges work that is done in C. Does not return once the test's steps are spent. */
void rt_charge(Frame *frame, long count);

/* Zeroed working memory on the collected heap, aligned for any type and charged like an array. It lives as
 * long as a local variable or another such block points to it. */
void *rt_allocate_block(Frame *frame, size_t size);

#endif
