/* This allocates Java's objects and arrays, and charges steps for large ones. Most tests need next to
 * nothing, so they bump a pointer through a small region that is cleared after each. A test that fills it is
 * run again in a new child with the collector, whose start-up the others never pay for. */
#include "runtime/machine.h"

#include <stdarg.h>
#include <utf8proc.h>

enum {
    ALIGNMENT = 8,
    BLOCK_ALIGNMENT = 16,
    /* The live heap is measured each time that so much more has been allocated. */
    WEIGHING_INTERVAL = 128 << 20
};

Allocator rt_allocator;

void heap_reset(void) {
    memset(machine.heap.bytes, 0, machine.heap.size);
    machine.heap.size = rt_allocator.allocated = 0;
    rt_allocator.next_weighing = WEIGHING_INTERVAL;
}

/* Where the reference needed the collector, a submission that allocates much will most likely need it too,
 * and the sooner it gives up, the less is run twice. Up to then its loops can still be proved endless. */
void heap_set_limit(void) {
    bool gives_up_early =
        machine.test->expects_collector && !machine.test->is_generated && !machine.job->traces;
    machine.young_limit = machine.job->uses_collector ? 0
                          : gives_up_early            ? 2 * LARGEST_SNAPSHOT
                                                      : YOUNG_HEAP_SIZE;
}

__attribute__((noinline)) static void *allocate_collected(size_t size, bool holds_references) {
    if (machine.job->traces) stop_test(ENDING_HOLDS_TOO_MUCH, 0);
    machine.needs_collector = !machine.job->uses_collector;
    if (machine.needs_collector) stop_test(ENDING_UNSUPPORTED, 0);
    void *memory = collector_allocate(size, holds_references);
    if (!memory) stop_for_lack_of_room();
    return memory;
}

/* Under the collector, `padding` more bytes follow. */
ALWAYS_INLINE void *allocate(size_t size, size_t padding, bool holds_references) {
    size_t end = machine.heap.size + ((size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1));
    if (end > machine.young_limit || !machine.young_limit)
        return allocate_collected(size + padding, holds_references);
    char *memory = machine.heap.bytes + machine.heap.size;
    machine.heap.size = end;
    return memory;
}

/* C code may keep only a pointer just past the end, so that too must lie within what the collector gave. */
void *heap_allocate(size_t size, bool holds_references) { return allocate(size, 1, holds_references); }

/* Stops a test that holds too much. Weighing comes at counted moments and collects before it judges, so the
 * verdict depends neither on garbage nor on when the collector last ran. A test with no limit is a
 * reference's, and is weighed to set the limit of others. */
__attribute__((noinline)) static void weigh_heap(Frame *frame, int site, size_t wanted) {
    size_t limit = (size_t)machine.test->held_megabytes << 20;
    rt_allocator.next_weighing = rt_allocator.allocated + WEIGHING_INTERVAL;
    if (!machine.job->uses_collector || collector_in_use() + wanted <= (limit ? limit : WEIGHING_INTERVAL))
        return;
    size_t held = collector_weigh() + wanted;
    if (held >> 20 > (size_t)machine.end.held_megabytes) machine.end.held_megabytes = (int32_t)(held >> 20);
    if (!limit || held <= limit) return;
    machine.end.held_megabytes = machine.test->held_megabytes;
    stop_test(ENDING_HOLDS_TOO_MUCH, nearest_site(frame, site));
}

static void charge_size(Frame *frame, int site, size_t size) {
    if (size > LARGEST_ALLOCATION + ARRAY_HEADER_SIZE) fail(frame, site, FAILURE_MEMORY, 0, 0, NULL, NULL);
    *frame = site;
    rt_charge(frame + 1, (long)(size / BYTES_PER_STEP));
}

ALWAYS_INLINE void account_for(Frame *frame, int site, size_t size) {
    if (size >= BYTES_PER_STEP) charge_size(frame, site, size);
    if ((rt_allocator.allocated += size) > rt_allocator.next_weighing) weigh_heap(frame, site, size);
}

void *rt_allocate_block(Frame *frame, size_t size) {
    machine.heap.size += machine.heap.size % BLOCK_ALIGNMENT;
    account_for(frame, 0, size);
    return heap_allocate(size, true);
}

static bool is_scanned(const Class *type) { return type->flags & CLASS_HOLDS_REFERENCES; }

__attribute__((noinline)) Ref rt_new_slowly(Frame *frame, int site, Class *type) {
    account_for(frame, site, (size_t)type->size);
    Ref object = allocate((size_t)type->size, 0, is_scanned(type));
    object->type = type;
    return object;
}

Ref rt_new(Frame *frame, int site, Class *type) {
    return rt_new_sized(&rt_fuel, frame, site, type, (size_t)type->size, is_scanned(type));
}

__attribute__((noinline)) Ref rt_new_array_slowly(Frame *frame, int site, Class *component, int length) {
    if (length < 0) fail(frame, site, FAILURE_NEGATIVE_SIZE, length, 0, NULL, NULL);
    Class *type = component->array ? component->array : rt_array_of(component);
    size_t size = ARRAY_HEADER_SIZE + (size_t)length * element_size(type);
    account_for(frame, site, size);
    return start_array(allocate(size, 0, is_scanned(type)), site, type, length, model_element_size(type));
}

Ref rt_new_array(Frame *frame, int site, Class *component, int length) {
    return component->flags & CLASS_PRIMITIVE
               ? rt_new_sized_array(&rt_fuel, frame, site, component, length, component->size, false)
               : rt_new_sized_array(&rt_fuel, frame, site, component, length, sizeof(Ref), true);
}

static Ref new_nested(Frame *frame, int site, Class *component, int depth, const int *lengths) {
    Ref array = rt_new_array(frame, site, component, *lengths);
    for (int index = 0; depth > 1 && index < *lengths; index++) {
        /* Rows too small to be charged by size must not be free, or their number would have no bound. */
        *frame = site;
        rt_charge(frame + 1, 1);
        array->refs[index] = new_nested(frame, site, component->component, depth - 1, lengths + 1);
    }
    return array;
}

/* All of its rows are one allocation, so that `new int[100000][100000]` fails as it would on a JVM. */
Ref rt_new_arrays(Frame *frame, int site, Class *component, int depth, ...) {
    int lengths[MOST_PARAMETERS + 1];
    double arrays = 1, size = 0;
    const Class *type = rt_array_of(component);
    va_list arguments;
    va_start(arguments, depth);
    for (int index = 0; index < depth; index++) lengths[index] = va_arg(arguments, int);
    va_end(arguments);
    for (int index = 0; index < depth; index++, type = type->component) {
        if (lengths[index] < 0) fail(frame, site, FAILURE_NEGATIVE_SIZE, lengths[index], 0, NULL, NULL);
        size += arrays * (ARRAY_HEADER_SIZE + (double)lengths[index] * (double)element_size(type));
        arrays *= lengths[index];
    }
    if (size > LARGEST_ALLOCATION) fail(frame, site, FAILURE_MEMORY, 0, 0, NULL, NULL);
    return new_nested(frame, site, component, depth, lengths);
}

Ref rt_new_filled_array(Frame *frame, int site, Class *component, int length, const void *elements) {
    Ref array = rt_new_array(frame, site, component, length);
    memcpy(array->bytes, elements, (size_t)length * element_size(array->type));
    return array;
}

Ref new_string(Frame *frame, const void *chars, int length) {
    Ref string = rt_new(frame, 0, &class_String);
    string->ref_fields[STRING_CHARS_FIELD] = rt_new_filled_array(frame, 0, &class_char, length, chars);
    return string;
}

Ref new_string_from_utf8(Frame *frame, const char *text) {
    uint16_t *chars = rt_allocate_block(frame, strlen(text) * sizeof *chars + 1);
    int length = 0;
    for (utf8proc_int32_t point = 0; *text;) {
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &point);
        chars[length++] = size > 0 && point <= UINT16_MAX ? (uint16_t)point : '?';
        text += size > 0 ? size : 1;
    }
    return new_string(frame, chars, length);
}
