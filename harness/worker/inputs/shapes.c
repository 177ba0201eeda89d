/* This works out how to generate a value of a Java type. Each type gets a Shape, which tells the judge what
 * the value is made of, and a small Java method that builds it from the numbers on a tape. The JDK's common
 * types have rules here, and a program's own classes are made through their constructors or enum constants,
 * unless structures.c can join them. A type that cannot be made gives -1. */
#include "harness/worker/inputs/nodes.h"

/* Only a class whose constructor takes an ever larger type comes near this. */
enum { DEEPEST_TYPE = 24 };

/* The library's types that inputs are made for: each name, between spaces, and the class that is made. */
static const struct {
    const char *names, *made;
    bool is_map;
} containers[] = {
    {" List ArrayList Collection Iterable ", "ArrayList", false},
    {" LinkedList Queue Deque ", "LinkedList", false},
    {" ArrayDeque ", "ArrayDeque", false},
    {" PriorityQueue ", "PriorityQueue", false},
    {" Vector ", "Vector", false},
    {" Stack ", "Stack", false},
    {" Set HashSet ", "HashSet", false},
    {" LinkedHashSet ", "LinkedHashSet", false},
    {" SortedSet NavigableSet TreeSet ", "TreeSet", false},
    {" Map HashMap ", "HashMap", true},
    {" SortedMap NavigableMap TreeMap ", "TreeMap", true},
};

static bool is_among(Shaper *shaper, const Type *type, const char *names) {
    return type->kind == TYPE_CLASS && is_jdk(type->symbol->file) &&
           strstr(names, arena_format(shaper->arena, " %s ", type->symbol->name->text));
}

/* A type variable is given whole numbers, unless its bound is a class that rules them out. */
static Type *settled(Shaper *shaper, Type *type) {
    Type *integer = type_boxed(&shaper->checker, TYPE_OF(INT));
    if (type->kind == TYPE_VARIABLE || (type->kind == TYPE_WILDCARD && !type->upper))
        shaper->domain.omissions |= OMITS_OTHER_CLASSES;
    if (type->kind == TYPE_WILDCARD)
        return type->upper || type->lower ? settled(shaper, type->upper ? type->upper : type->lower)
                                          : integer;
    if (type->kind != TYPE_VARIABLE) return type;
    Type *bound = type_erasure(&shaper->checker, type);
    return is_subtype(&shaper->checker, integer, bound) ? integer : bound;
}

const char *qualified_name(Arena *arena, const ClassSymbol *symbol) {
    return symbol->outer && !symbol->outer->is_implicit
               ? arena_format(arena, "%s.%s", qualified_name(arena, symbol->outer), symbol->name->text)
               : symbol->name->text;
}

/* A simple name also finds a submission's class, wherever that stands. */
static const char *class_text(Shaper *shaper, const ClassSymbol *symbol) {
    for (const ClassSymbol *scope = shaper->host; scope; scope = scope->outer)
        if (scope == symbol->outer) return symbol->name->text;
    return qualified_name(shaper->arena, symbol);
}

const char *type_text(Shaper *shaper, Type *type) {
    type = settled(shaper, type);
    if (is_primitive(type)) return primitive_info[type->primitive].keyword;
    if (type->kind == TYPE_ARRAY)
        return arena_format(shaper->arena, "%s[]", type_text(shaper, type->element));
    Buffer text = {.arena = shaper->arena};
    buffer_add(&text, class_text(shaper, type->symbol));
    int count = type->arguments.count ? type->symbol->own_parameter_count : 0;
    for (int index = 0; index < count; index++)
        buffer_format(&text, "%s%s%s", index ? ", " : "<", type_text(shaper, type->arguments.items[index]),
                      index == count - 1 ? ">" : "");
    return buffer_text(&text);
}

const char *raw_text(Shaper *shaper, Type *type) {
    const char *text = type_text(shaper, type), *end = strrchr(text, '>');
    return end ? arena_format(shaper->arena, "%.*s%s", (int)strcspn(text, "<"), text, end + 1) : text;
}

int add_shape(Shaper *shaper, Shape shape) {
    PUSH(shaper->arena, shaper->domain.shapes, shape);
    return shaper->domain.shapes.count - 1;
}

const char *builder_calls(Shaper *shaper, NumberList parts) {
    Buffer text = {.arena = shaper->arena};
    FOR_EACH (part, parts) buffer_format(&text, "%sinput%d()", text.size ? ", " : "", part);
    return buffer_text(&text);
}

static const char *number_body(Shaper *shaper, char letter) {
    Primitive primitive = 0;
    while (primitive_info[primitive].descriptor != letter) primitive++;
    if (primitive == PRIMITIVE_BOOLEAN) return "return assay.Inputs.nextInt() != 0;";
    return arena_format(shaper->arena, "return (%s) assay.Inputs.next%s();",
                        primitive_info[primitive].keyword,
                        primitive > PRIMITIVE_INT ? primitive_info[primitive].wrapper : "Int");
}

/* `array` is the type that holds the parts, without type arguments. */
static const char *sequence_body(Shaper *shaper, Shape shape, const char *array) {
    int base = (int)strcspn(array, "[");
    return arena_format(shaper->arena,
                        "Object holder = new Object(); %s all = new %.*s[assay.Inputs.nextLength(holder)]%s; "
                        "for (int index = 0; index < all.length; index++) all[index] = input%d(); "
                        "assay.Inputs.finish(all, holder); return %s;",
                        array, base, array, array + base + strlen("[]"), shape.parts.items[0],
                        shape.kind == SHAPE_STRING ? "assay.Inputs.string(all)" : "all");
}

static const char *choice_body(Shaper *shaper, Shape shape) {
    Buffer text = {.arena = shaper->arena};
    buffer_add(&text, "switch (assay.Inputs.nextInt()) {");
    for (int index = 1; index < shape.parts.count; index++)
        buffer_format(&text, " case %d: return input%d();", index, shape.parts.items[index]);
    buffer_format(&text, " } return input%d();", shape.parts.items[0]);
    return buffer_text(&text);
}

/* `type` is what its fixture returns. */
static int define_at(Shaper *shaper, int index, const char *type, Shape shape) {
    const char *body = shape.kind == SHAPE_NUMBER   ? number_body(shaper, shape.letter)
                       : shape.kind == SHAPE_CHOICE ? choice_body(shaper, shape)
                       : shape.kind == SHAPE_TUPLE
                           ? arena_format(shaper->arena, "return %s%s%s;", shape.open,
                                          builder_calls(shaper, shape.parts), shape.close)
                           : sequence_body(shaper, shape, shape.kind == SHAPE_STRING ? "char[]" : type);
    shaper->domain.shapes.items[index] = shape;
    buffer_format(&shaper->fixtures, "\nstatic %s input%d() { %s }", type, index, body);
    return index;
}

static int define(Shaper *shaper, const char *type, Shape shape) {
    return define_at(shaper, add_shape(shaper, shape), type, shape);
}

static Shape around(Shaper *shaper, ShapeKind kind, const char *open, int part, const char *close) {
    Shape shape = {.kind = kind, .open = open, .separator = ", ", .close = close};
    if (part >= 0) PUSH(shaper->arena, shape.parts, part);
    return shape;
}

static int word_shape(Shaper *shaper, const char *type, const char *word) {
    return define(shaper, type, around(shaper, SHAPE_TUPLE, word, -1, ""));
}

static int wrap(Shaper *shaper, Type *type, const char *open, int part, const char *close) {
    return part < 0 ? -1
                    : define(shaper, raw_text(shaper, type), around(shaper, SHAPE_TUPLE, open, part, close));
}

int nullable_shape(Shaper *shaper, Type *type, int shape) {
    Shape choice = around(shaper, SHAPE_CHOICE, "", shape, "");
    PUSH(shaper->arena, choice.parts, word_shape(shaper, raw_text(shaper, type), "null"));
    return define(shaper, raw_text(shaper, type), choice);
}

/* The nodes of a graph are listed together, so that each neighbour is among them. */
static int elements_shape(Shaper *shaper, Type *element, const char *open, const char *close) {
    int graph = whole_graph_shape(shaper, element, open, close);
    if (graph >= 0) return graph;
    int part = shape_of(shaper, element);
    return part < 0 ? -1
                    : define(shaper, arena_format(shaper->arena, "%s[]", raw_text(shaper, element)),
                             around(shaper, SHAPE_SEQUENCE, open, part, close));
}

static int array_shape(Shaper *shaper, Type *type) {
    return elements_shape(shaper, type->element,
                          arena_format(shaper->arena, "new %s {", raw_text(shaper, type)), "}");
}

static Type *argument_of(Shaper *shaper, const Type *type, int index) {
    if (index >= type->arguments.count) shaper->domain.omissions |= OMITS_OTHER_CLASSES;
    return index < type->arguments.count ? settled(shaper, type->arguments.items[index])
                                         : type_boxed(&shaper->checker, TYPE_OF(INT));
}

static int entries_shape(Shaper *shaper, const Type *map) {
    int key = plain_shape_of(shaper, argument_of(shaper, map, 0)),
        value = plain_shape_of(shaper, argument_of(shaper, map, 1));
    if (key < 0 || value < 0) return -1;
    Shape entry = around(shaper, SHAPE_TUPLE, "Map.entry(", key, ")");
    PUSH(shaper->arena, entry.parts, value);
    return define(shaper, "Map.Entry[]",
                  around(shaper, SHAPE_SEQUENCE, "", define(shaper, "Map.Entry", entry), ""));
}

/* The elements are written as the arguments of a call, and built as its array. A lone array among them would
 * be taken for that array, unless the type is spelt out. */
static int container_shape(Shaper *shaper, Type *type, const char *made, bool is_map) {
    Arena *arena = shaper->arena;
    Type *element = argument_of(shaper, type, 0);
    int elements = is_map ? entries_shape(shaper, type) : elements_shape(shaper, element, "", "");
    const char *list = is_map ? "Map.ofEntries("
                       : element->kind == TYPE_ARRAY && !is_primitive(element->element)
                           ? arena_format(arena, "Arrays.<%s>asList(", raw_text(shaper, element))
                           : "Arrays.asList(";
    if (strcmp(made, "Stack") == 0)
        return wrap(shaper, type,
                    arena_format(arena, "new Stack<%s>() {{ addAll(%s", type_text(shaper, element), list),
                    elements, ")); }}");
    return wrap(shaper, type, arena_format(arena, "new %s<>(%s", made, list), elements, "))");
}

const char *container_made_for(Shaper *shaper, const Type *type) {
    for (int index = 0; index < COUNT_OF(containers); index++)
        if (is_among(shaper, type, containers[index].names)) return containers[index].made;
    return NULL;
}

static int library_shape(Shaper *shaper, Type *type) {
    Type *string = known_type(&shaper->checker, KNOWN_STRING);
    for (int index = 0; index < COUNT_OF(containers); index++)
        if (is_among(shaper, type, containers[index].names))
            return container_shape(shaper, type, containers[index].made, containers[index].is_map);
    if (type_is_known(type, KNOWN_STRING))
        return define(shaper, "String",
                      around(shaper, SHAPE_STRING, "", shape_of(shaper, TYPE_OF(CHAR)), ""));
    if (is_among(shaper, type, " Comparable CharSequence ")) shaper->domain.omissions |= OMITS_OTHER_CLASSES;
    if (is_among(shaper, type, " Object Number Comparable "))
        return shape_of(shaper, argument_of(shaper, type, 0));
    if (is_among(shaper, type, " CharSequence ")) return shape_of(shaper, string);
    if (is_among(shaper, type, " StringBuilder "))
        return wrap(shaper, type, "new StringBuilder(", shape_of(shaper, string), ")");
    if (is_among(shaper, type, " BigInteger "))
        return wrap(shaper, type, "java.math.BigInteger.valueOf(", shape_of(shaper, TYPE_OF(LONG)), ")");
    return -1;
}

/* ---- The program's own classes */

MethodList offered_members(Arena *arena, MethodList members) {
    MethodList public = {0}, visible = {0};
    FOR_EACH (member, members) {
        if (member->modifiers & MODIFIER_PUBLIC) PUSH(arena, public, member);
        if (!(member->modifiers & MODIFIER_PRIVATE)) PUSH(arena, visible, member);
    }
    return public.count ? public : visible;
}

/* A parameter whose class is still being shaped is a link, and needs a null to end on. */
bool shape_parameters(Shaper *shaper, Method *method, Type *owner, NumberList *parts) {
    FOR_EACH (declared, method_resolve(method)->parameters) {
        Type *type = type_as_member(&shaper->checker, declared, method->owner, owner);
        int part = shape_of(shaper, type);
        if (part < 0) return false;
        if (!is_primitive(type)) shaper->domain.omissions |= OMITS_INNER_NULLS;
        bool is_link = !shaper->domain.shapes.items[part].open;
        PUSH(shaper->arena, *parts, is_link ? nullable_shape(shaper, type, part) : part);
    }
    return true;
}

int calls_shape(Shaper *shaper, Type *type, MethodList methods, const char *variable, const char *written,
                const char **loop) {
    Arena *arena = shaper->arena;
    Shape choice = around(shaper, SHAPE_CHOICE, "", -1, "");
    Buffer cases = {.arena = arena};
    FOR_EACH (method, methods) {
        Shape call =
            around(shaper, SHAPE_TUPLE, arena_format(arena, "%s.%s(", written, method->name->text), -1, ");");
        if (!shape_parameters(shaper, method, type, &call.parts)) {
            shaper->domain.omissions |= OMITS_METHODS;
            continue;
        }
        buffer_format(&cases, " case %d: %s.%s(%s); break;", choice.parts.count, variable, method->name->text,
                      builder_calls(shaper, call.parts));
        PUSH(arena, choice.parts, add_shape(shaper, call));
    }
    if (!choice.parts.count) return -1;
    *loop = arena_format(
        arena,
        "for (int left = assay.Inputs.nextInt(); left > 0; left--) switch (assay.Inputs.nextInt()) {%s }",
        buffer_text(&cases));
    Shape sequence = around(shaper, SHAPE_SEQUENCE, "", add_shape(shaper, choice), "");
    sequence.separator = "";
    return add_shape(shaper, sequence);
}

bool is_constructible(const ClassSymbol *symbol) {
    return symbol->kind != CLASS_KIND_ENUM && !(symbol->modifiers & MODIFIER_ABSTRACT) &&
           !symbol->has_outer_instance;
}

const char *constructor_opening(Shaper *shaper, const ClassSymbol *symbol) {
    return arena_format(shaper->arena, "new %s%s(", class_text(shaper, symbol),
                        symbol->own_parameter_count ? "<>" : "");
}

bool has_changeable_state(Type *type) {
    return type_unboxed(type) == PRIMITIVE_NONE && !type_is_known(type, KNOWN_STRING) &&
           !(type->kind == TYPE_CLASS && type->symbol->kind == CLASS_KIND_ENUM);
}

static void add_ways_to_make(Shaper *shaper, Type *type, NumberList *ways) {
    ClassSymbol *symbol = type->symbol;
    const char *name = class_text(shaper, symbol);
    FOR_EACH (field, symbol->fields)
        if (field->is_enum_constant)
            PUSH(shaper->arena, *ways,
                 word_shape(shaper, name, arena_format(shaper->arena, "%s.%s", name, field->name->text)));
    if (!is_constructible(symbol)) return;
    FOR_EACH (field, instance_fields(shaper, symbol))
        if (!(field->modifiers & MODIFIER_FINAL) || has_changeable_state(field_type(field)))
            shaper->domain.omissions |= OMITS_CHANGED_OBJECTS;
    FOR_EACH (constructor, offered_members(shaper->arena, symbol->constructors)) {
        Shape call = around(shaper, SHAPE_TUPLE, constructor_opening(shaper, symbol), -1, ")");
        if (shape_parameters(shaper, constructor, type, &call.parts))
            PUSH(shaper->arena, *ways, define(shaper, name, call));
    }
}

static int object_shape(Shaper *shaper, Type *type, const char *key) {
    int index = add_shape(shaper, (Shape){0});
    table_entry(&shaper->known, key, strlen(key))->value = arena_copy(shaper->arena, &index, sizeof index);
    Shape choice = around(shaper, SHAPE_CHOICE, "", -1, "");
    add_ways_to_make(shaper, type, &choice.parts);
    FOR_EACH (heir, program_known_classes(shaper->host->file->program, type->symbol))
        if (type->symbol->modifiers & MODIFIER_ABSTRACT && heir != type->symbol && !heir->is_local &&
            is_subclass(heir, type->symbol))
            add_ways_to_make(shaper, heir->type, &choice.parts);
    return choice.parts.count ? define_at(shaper, index, raw_text(shaper, type), choice) : -1;
}

static int new_shape(Shaper *shaper, Type *type, const char *key) {
    Primitive primitive = type_unboxed(type);
    if (primitive != PRIMITIVE_NONE)
        return define(shaper, primitive_info[primitive].keyword,
                      (Shape){SHAPE_NUMBER, primitive_info[primitive].descriptor, "", "", "", .parts = {0}});
    if (type->kind == TYPE_ARRAY) return array_shape(shaper, type);
    bool is_made_here = !is_jdk(type->symbol->file) || type->symbol->kind == CLASS_KIND_ENUM;
    if (!is_made_here) return library_shape(shaper, type);
    int structure = shaper->is_plain ? -1 : structure_shape(shaper, type);
    if (structure >= 0) return structure;
    return object_shape(shaper, type, key);
}

/* The judge itself looks for two arguments that could be one array. */
static void note_omissions(Shaper *shaper, Type *type) {
    if (shaper->depth && !is_primitive(type)) shaper->domain.omissions |= OMITS_INNER_NULLS;
    if (has_changeable_state(type) &&
        (shaper->depth || (type->kind != TYPE_ARRAY && shaper->changeable_count++)))
        shaper->domain.omissions |= OMITS_SHARING;
}

int shape_of(Shaper *shaper, Type *type) {
    type = settled(shaper, type);
    note_omissions(shaper, type);
    const char *key =
        arena_format(shaper->arena, "%s%s", type_text(shaper, type), shaper->is_plain ? " plain" : "");
    const int *known = table_find(&shaper->known, key, strlen(key));
    if (known) return *known;
    int index = ++shaper->depth > DEEPEST_TYPE ? -1 : new_shape(shaper, type, key);
    shaper->depth--;
    table_entry(&shaper->known, key, strlen(key))->value = arena_copy(shaper->arena, &index, sizeof index);
    return index;
}

int plain_shape_of(Shaper *shaper, Type *type) {
    bool was_plain = shaper->is_plain;
    shaper->is_plain = true;
    int index = shape_of(shaper, type);
    shaper->is_plain = was_plain;
    return index;
}
