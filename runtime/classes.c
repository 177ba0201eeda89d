/* The emitter describes each declared class, and this file supplies the classes that have no declaration:
 * those of primitives and arrays. An array class is made when it is first needed, and remembered in its
 * component's class. The full subtype test is here too, as are the callable copies of the helpers in
 * inline.h. */
#define RT_INLINE
#include "runtime/machine.h"

/* Far more than any program has. For an array class, `size` is that of one element. */
enum { MOST_ARRAY_CLASSES = 4096 };

#define PRIMITIVE_CLASS(keyword, bytes, array_class)                   \
    Class class_##keyword = {.type = &class_Class,                     \
                             .identity_hash = 1,                       \
                             .flags = CLASS_PRIMITIVE | CLASS_LIBRARY, \
                             .name = #keyword,                         \
                             .simple_name = #keyword,                  \
                             .size = (bytes),                          \
                             .array = (array_class)}

PRIMITIVE_CLASS(boolean, 1, NULL);
PRIMITIVE_CLASS(byte, 1, NULL);
PRIMITIVE_CLASS(char, 2, &rt_char_array_class);
PRIMITIVE_CLASS(short, 2, NULL);
PRIMITIVE_CLASS(int, 4, NULL);
PRIMITIVE_CLASS(long, 8, NULL);
PRIMITIVE_CLASS(float, 4, NULL);
PRIMITIVE_CLASS(double, 8, NULL);
PRIMITIVE_CLASS(void, 0, NULL);

static const struct {
    char letter;
    Class *primitive, *wrapper;
} letters[] = {{'I', &class_int, &class_Integer},    {'Z', &class_boolean, &class_Boolean},
               {'C', &class_char, &class_Character}, {'J', &class_long, &class_Long},
               {'D', &class_double, &class_Double},  {'F', &class_float, &class_Float},
               {'B', &class_byte, &class_Byte},      {'S', &class_short, &class_Short}};

static const InterfaceTable array_interfaces[] = {
    {&class_Cloneable, NULL}, {&class_Serializable, NULL}, {NULL, NULL}};

Class rt_char_array_class = {.type = &class_Class,
                             .identity_hash = 1,
                             .flags = CLASS_ARRAY | CLASS_LIBRARY,
                             .size = 2,
                             .super = &class_Object,
                             .methods = class_Object_methods,
                             .interfaces = array_interfaces,
                             .component = &class_char};

char class_letter(const Class *type) {
    for (size_t index = 0; index < sizeof letters / sizeof letters[0]; index++)
        if (type == letters[index].primitive || type == letters[index].wrapper) return letters[index].letter;
    return 0;
}

Class *class_for_letter(char letter, bool is_boxed) {
    for (size_t index = 0; index < sizeof letters / sizeof letters[0]; index++)
        if (letter == letters[index].letter)
            return is_boxed ? letters[index].wrapper : letters[index].primitive;
    return NULL;
}

Class *rt_array_of(Class *component) {
    static Class made[MOST_ARRAY_CLASSES];
    static int made_count;
    if (component->array) return component->array;
    if (made_count == MOST_ARRAY_CLASSES) stop_for_lack_of_room();
    Class *array = component->array = &made[made_count++];
    bool is_primitive = component->flags & CLASS_PRIMITIVE;
    *array = rt_char_array_class;
    array->array = NULL;
    array->component = component;
    array->size = is_primitive ? component->size : (int)sizeof(Ref);
    array->flags |= is_primitive ? 0 : CLASS_HOLDS_REFERENCES;
    return array;
}

void make_usual_array_classes(void) {
    for (size_t index = 0; index < sizeof letters / sizeof letters[0]; index++)
        rt_array_of(rt_array_of(letters[index].primitive));
    rt_array_of(&class_String);
    rt_array_of(&class_Object);
    rt_array_of(&class_Class);
    rt_array_of(&class_Integer);
}

bool class_extends(const Class *type, const Class *ancestor) {
    if (type == ancestor) return true;
    if (type->flags & CLASS_PRIMITIVE) return false;
    if (ancestor->flags & CLASS_ARRAY)
        return type->flags & CLASS_ARRAY && class_extends(type->component, ancestor->component);
    if (ancestor->flags & CLASS_INTERFACE) {
        const InterfaceTable *table = type->interfaces;
        while (table->interface && table->interface != ancestor) table++;
        return table->interface != NULL;
    }
    while (type && type != ancestor) type = type->super;
    return type || ancestor == &class_Object;
}
