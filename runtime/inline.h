/* What the translated library includes: the ABI, with its hottest helpers in a form that gcc can inline. */
#ifndef ASSAY_RUNTIME_INLINE_H
#define ASSAY_RUNTIME_INLINE_H

#include "runtime/abi.h"

/* These bodies are only for inlining. classes.c makes the functions that programs call from them. */
#ifndef RT_INLINE
#define RT_INLINE extern inline __attribute__((gnu_inline))
#endif

RT_INLINE Code rt_interface_method(Ref object, Class *interface, int slot) {
    const InterfaceTable *table = object->type->interfaces;
    while (table->interface != interface) table++;
    return table->methods[slot];
}

#endif
