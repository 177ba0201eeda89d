/* What the translated library includes: the ABI, with its hottest helpers in a form that gcc can inline. */
#ifndef ASSAY_RUNTIME_INLINE_H
#define ASSAY_RUNTIME_INLINE_H

#include "runtime/abi.h"

#include <stdbool.h>

/* These bodies are only for inlining. classes.c makes the functions that programs call from them. */
#ifndef RT_INLINE
#define RT_INLINE extern inline __attribute__((gnu_inline))
#endif

extern Class class_Object;
bool class_extends(const Class *type, const Class *ancestor);
__attribute__((noreturn)) void rt_fail_cast(Frame *frame, int site, Ref object, Class *type);
__attribute__((noreturn)) void rt_fail_store(Frame *frame, int site, Ref element);

RT_INLINE Code rt_interface_method(Ref object, Class *interface, int slot) {
    const InterfaceTable *table = object->type->interfaces;
    while (__builtin_expect(table->interface != interface, 0)) table++;
    return table->methods[slot];
}

RT_INLINE int rt_is_instance(Ref object, Class *type) {
    const Class *own = object ? object->type : 0;
    return own && (own == type || own->interfaces->interface == type || own->super == type ||
                   class_extends(own, type));
}

RT_INLINE void rt_check_cast(Frame *frame, int site, Ref object, Class *type) {
    if (!rt_is_instance(object, type)) rt_fail_cast(frame, site, object, type);
}

RT_INLINE void rt_check_store(Frame *frame, int site, Ref array, Ref element) {
    Class *component = array->type->component;
    if (component != &class_Object && element && !rt_is_instance(element, component))
        rt_fail_store(frame, site, element);
}

#endif
