/* Writes values into the record as a graph. It goes breadth first, so a long list needs no stack. */
#include "runtime/machine.h"

enum { FIRST_CAPACITY = 16, BOX_SMALL_FIELD = 12, BOX_LARGE_FIELD = 16 };

int java_Observer_kindOf(Frame *frame, Ref object);
Ref java_Observer_partsOf(Frame *frame, Ref object);
Ref java_Observer_textOf(Frame *frame, Ref object);

typedef struct {
    Frame *frame;
    int options;
    bool is_plain;
    /* The objects met so far, and a hash table twice as large of their indexes plus one. */
    Ref *nodes;
    uint32_t *indexes;
    uint32_t count, capacity;
} Encoder;

static uint32_t *index_slot(const Encoder *encoder, Ref object) {
    for (uint64_t probe = (uintptr_t)object * 0x9E3779B97F4A7C15ULL >> 32;; probe++) {
        uint32_t *slot = &encoder->indexes[probe & (encoder->capacity * 2 - 1)];
        if (!*slot || encoder->nodes[*slot - 1] == object) return slot;
    }
}

static void grow(Encoder *encoder) {
    encoder->capacity *= 4;
    encoder->nodes = memcpy(heap_allocate(encoder->capacity * sizeof(Ref), true), encoder->nodes,
                            encoder->count * sizeof(Ref));
    encoder->indexes = heap_allocate((size_t)encoder->capacity * 2 * sizeof(uint32_t), false);
    for (uint32_t index = 0; index < encoder->count; index++)
        *index_slot(encoder, encoder->nodes[index]) = index + 1;
}

Slot read_stored(const char *address, int kind) {
    Slot value = {0};
    switch (kind) {
    case 'Z':
    case 'B': value.int_value = *(const signed char *)address; break;
    case 'C': value.int_value = *(const uint16_t *)address; break;
    case 'S': value.int_value = *(const int16_t *)address; break;
    case 'I':
    case 'F': memcpy(&value, address, sizeof(int)); break;
    default: memcpy(&value, address, sizeof value);
    }
    return value;
}

int box_offset(int kind) { return kind == 'J' || kind == 'D' ? BOX_LARGE_FIELD : BOX_SMALL_FIELD; }

Slot unbox(Ref box) {
    char kind = class_letter(box->type);
    return read_stored((const char *)box + box_offset(kind), kind);
}

static void add_cell(Encoder *encoder, Slot value, int kind) {
    if (kind == 'L' && value.ref_value && class_letter(value.ref_value->type)) {
        kind = class_letter(value.ref_value->type);
        value = unbox(value.ref_value);
    }
    record_byte(kind == 'L' && !value.ref_value ? CELL_NULL : kind);
    if (kind != 'L') {
        if (kind == 'F')
            value.double_value = value.float_value;
        else if (kind != 'D' && kind != 'J')
            value.long_value = value.int_value;
        record_bytes(&value, sizeof value);
    } else if (value.ref_value) {
        if (encoder->count == encoder->capacity) grow(encoder);
        uint32_t *slot = index_slot(encoder, value.ref_value);
        if (!*slot) {
            encoder->nodes[encoder->count++] = value.ref_value;
            *slot = encoder->count;
        }
        record_number(*slot - 1);
    }
}

static void add_cells(Encoder *encoder, Ref array) {
    record_number((uint32_t)array->length);
    for (int index = 0; index < array->length; index++)
        add_cell(encoder, (Slot){.ref_value = array->refs[index]}, 'L');
}

static void add_raw(NodeKind kind, Ref array) {
    record_byte(kind);
    record_number(1);
    record_byte(class_letter(array->type->component));
    record_number((uint32_t)array->length);
    record_bytes(array->bytes, (size_t)array->length * element_size(array->type));
}

static void add_array(Encoder *encoder, Ref array) {
    const Class *base = array->type->component;
    record_byte(NODE_ARRAY);
    record_class_name(base);
    while (base->flags & CLASS_ARRAY) base = base->component;
    encoder->is_plain &= base == &class_Object || base == &class_String || class_letter(base);
    add_cells(encoder, array);
}

static bool is_shown(const Encoder *encoder, const FieldInfo *field) {
    return !field->is_private || !(encoder->options & GRAPH_WITHOUT_PRIVATE_FIELDS);
}

typedef struct {
    Frame *frame;
    Ref value;
} TextRequest;

static void ask_for_text(void *state) {
    TextRequest *request = state;
    request->value = call_guarded(request->frame, java_Observer_textOf, request->value);
}

static Ref text_of(const Encoder *encoder, Ref object) {
    if (!(encoder->options & GRAPH_WITH_TEXTS) || !(object->type->flags & CLASS_DEFINES_TEXT) ||
        machine.text_allowance <= 0)
        return NULL;
    TextRequest request = {encoder->frame, object};
    machine.text_allowance -= steps_aside(machine.text_allowance, ask_for_text, &request);
    return request.value;
}

static void add_object(Encoder *encoder, Ref object) {
    uint32_t count = 0;
    for (const Class *type = object->type; type; type = type->super)
        for (const FieldInfo *field = type->fields; field->name; field++) count += is_shown(encoder, field);
    record_number(count);
    for (const Class *type = object->type; type; type = type->super)
        for (const FieldInfo *field = type->fields; field->name; field++) {
            if (!is_shown(encoder, field)) continue;
            record_text(field->name);
            add_cell(encoder, read_stored((const char *)object + field->offset, field->kind), field->kind);
        }
    add_cell(encoder, (Slot){.ref_value = text_of(encoder, object)}, 'L');
}

static void add_instance(Encoder *encoder, Ref object) {
    NodeKind kind = (NodeKind)java_Observer_kindOf(encoder->frame, object);
    const Class *type = object->type;
    encoder->is_plain = false;
    if (kind == NODE_OBJECT && type->flags & (CLASS_LIBRARY | CLASS_LAMBDA))
        kind = type->flags & CLASS_DEFINES_TEXT ? NODE_TEXT : NODE_OPAQUE;
    record_byte(kind);
    record_class_name(kind == NODE_ENUM && !(type->flags & CLASS_ENUM) ? type->super : type);
    if (kind == NODE_OBJECT)
        add_object(encoder, object);
    else if (kind == NODE_OPAQUE)
        record_number(0);
    else
        add_cells(encoder, java_Observer_partsOf(encoder->frame, object));
}

static void add_node(Encoder *encoder, Ref object) {
    const Class *type = object->type;
    if (type == &class_String)
        add_raw(NODE_STRING, string_chars(object));
    else if (!(type->flags & CLASS_ARRAY))
        add_instance(encoder, object);
    else if (type->flags & CLASS_HOLDS_REFERENCES)
        add_array(encoder, object);
    else
        add_raw(NODE_PRIMITIVE_ARRAY, object);
}

bool encode_graph(Frame *frame, const Slot *values, const char *kinds, int count, int options) {
    Ref nodes[FIRST_CAPACITY];
    uint32_t indexes[FIRST_CAPACITY * 2] = {0};
    Encoder encoder = {frame, options, true, nodes, indexes, 0, FIRST_CAPACITY};
    size_t start = machine.record.size;
    record_extend(sizeof(GraphHeader));
    for (int index = 0; index < count; index++) add_cell(&encoder, values[index], kinds[index]);
    for (uint32_t index = 0; index < encoder.count; index++) add_node(&encoder, encoder.nodes[index]);
    GraphHeader header = {(uint32_t)(machine.record.size - start), (uint32_t)count, encoder.count};
    memcpy(machine.record.bytes + start, &header, sizeof header);
    for (uint32_t index = 0; options & GRAPH_WITH_IDENTITIES && index < encoder.count; index++)
        record_byte(encoder.nodes[index]->type == &class_String &&
                    find_literal(encoder.nodes[index]) == encoder.nodes[index]);
    return encoder.is_plain;
}
