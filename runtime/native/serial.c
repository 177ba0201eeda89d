/* What object streams need of a program's classes, whose SerialInfo the compiler has written. The values come
 * from bytes that the program may have changed, so each store checks its value's class first. */
#include "runtime/machine.h"

#include <assert.h>

Ref java_Observer_box(Frame *frame, int kind, long whole, double real);
Ref java_SerialAccess_tableOf(Frame *frame, Ref hashed);
void java_SerialAccess_append(Frame *frame, Ref sorted, Ref key, Ref value);

static const SerialInfo *info_of(Ref type) { return ((Class *)type)->serial; }

Ref native_ProgramForm_describe(Frame *frame, Ref type) {
    return info_of(type) ? new_string_from_utf8(frame, info_of(type)->description) : NULL;
}

int native_ProgramForm_isPublic(Frame *frame, Ref type) {
    (void)frame;
    return (((Class *)type)->flags & (CLASS_PUBLIC | CLASS_PRIMITIVE)) != 0;
}

int native_ProgramForm_hasMethod(Frame *frame, Ref type, int method) {
    (void)frame;
    return info_of(type)->methods[method] != NULL;
}

void native_ProgramForm_callMethod(Frame *frame, Ref type, int method, Ref object, Ref stream) {
    assert(class_extends(object->type, (Class *)type));
    ((void (*)(Frame *, Ref, Ref))info_of(type)->methods[method])(frame, object, stream);
}

Ref native_ProgramForm_allocate(Frame *frame, Ref type) {
    return info_of(type)->construct ? rt_new(frame, 0, (Class *)type) : NULL;
}

void native_ProgramForm_construct(Frame *frame, Ref object, Ref model) {
    object->type->serial->construct(frame, object, model);
}

static const SerialField *field_of(Ref type, int index, Ref object) {
    assert(class_extends(object->type, (Class *)type));
    return &info_of(type)->fields[index];
}

/* 0 for a reference. */
static char primitive_letter(const SerialField *field) {
    return !field->dimensions && field->base->flags & CLASS_PRIMITIVE ? class_letter(field->base) : 0;
}

Ref native_ProgramForm_load(Frame *frame, Ref type, int index, Ref object) {
    const SerialField *field = field_of(type, index, object);
    char letter = primitive_letter(field);
    Slot value = read_stored((const char *)object + field->offset, letter);
    if (!letter) return value.ref_value;
    return java_Observer_box(frame, letter, letter == 'J' ? value.long_value : value.int_value,
                             letter == 'F' ? value.float_value : value.double_value);
}

int native_ProgramForm_store(Frame *frame, Ref type, int index, Ref object, Ref value) {
    (void)frame;
    const SerialField *field = field_of(type, index, object);
    char *address = (char *)object + field->offset, letter = primitive_letter(field);
    if (letter) {
        if (!value || class_letter(value->type) != letter) return false;
        memcpy(address, (char *)value + box_offset(letter), (size_t)field->base->size);
        return true;
    }
    Class *wanted = field->base;
    for (int depth = 0; depth < field->dimensions; depth++) wanted = rt_array_of(wanted);
    if (value && !class_extends(value->type, wanted)) return false;
    *(Ref *)address = value;
    return true;
}

Ref native_LibraryForm_tableOf(Frame *frame, Ref hashed) { return java_SerialAccess_tableOf(frame, hashed); }

void native_LibraryForm_append(Frame *frame, Ref sorted, Ref key, Ref value) {
    java_SerialAccess_append(frame, sorted, key, value);
}
