/* This allocates Java's objects and arrays, and charges steps for large ones. Most tests need next to
 * nothing, so they bump a pointer through a small region that is cleared after each. A test that fills it is
 * run again in a new child with libgc, whose start-up the others never pay for. */
#include "runtime/machine.h"

#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>
#include <stdarg.h>
#include <utf8proc.h>

enum {
    ARRAY_HEADER_SIZE = 16,
    ALIGNMENT = 8,
    BLOCK_ALIGNMENT = 16,
    FIRST_COLLECTED_HEAP = 16 << 20,
    LARGEST_SMALL = 128,
    /* The live heap is measured each time that so much more has been allocated. */
    WEIGHING_INTERVAL = 128 << 20
};

/* Small objects are taken from the collector a list at a time, which saves its locking and look-ups. */
static void *spare_objects[LARGEST_SMALL / GC_GRANULE_BYTES + 1];

static void add_roots(void *start, size_t size) { GC_add_roots(start, (char *)start + size); }

/* The collector does not say where its heap lies, but a block that nearly fills it does. */
static void make_first_heap(void) {
    size_t size = FIRST_COLLECTED_HEAP - FIRST_COLLECTED_HEAP / 64;
    GC_expand_hp(FIRST_COLLECTED_HEAP);
    char *block = GC_malloc_atomic_ignore_off_page(size);
    if (block) prefer_huge_pages(block, block + size);
    GC_free(block);
}

/* The worker's own data is large and points to no object, so the roots are named one by one. */
void heap_start_collector(void) {
    GC_set_stackbottom(NULL, &(struct GC_stack_base){.mem_base = machine.stack_top});
    GC_set_no_dls(1);
    GC_set_all_interior_pointers(1);
    GC_set_markers_count(1);
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_init();
    GC_clear_roots();
    GC_set_max_heap_size(LARGEST_HEAP);
    GC_set_min_bytes_allocd(FIRST_COLLECTED_HEAP / 2);
    make_first_heap();
    add_roots(rt_statics, (size_t)machine.job->static_count * sizeof(Slot));
    add_roots(library_statics_start, (size_t)(library_statics_end - library_statics_start));
    add_roots(&rt_exception, sizeof(Ref));
    add_roots(&machine, sizeof machine);
    add_roots(spare_objects, sizeof spare_objects);
}

void heap_reset(void) {
    memset(machine.heap.bytes, 0, machine.heap.size);
    machine.heap.size = machine.allocated = 0;
    machine.next_weighing = WEIGHING_INTERVAL;
}

/* One byte more, since the collector honours a pointer just past an object's end. */
static size_t granules_for(size_t size) { return size / GC_GRANULE_BYTES + 1; }

static void *take_spare(size_t size) {
    void **list = &spare_objects[granules_for(size)], **object = *list;
    if (!object) return NULL;
    *list = *object;
    *object = NULL;
    return object;
}

static void *allocate_small(size_t size) {
    GC_generic_malloc_many(granules_for(size) * GC_GRANULE_BYTES, GC_I_NORMAL,
                           &spare_objects[granules_for(size)]);
    return take_spare(size);
}

static void *ask_collector(size_t size, bool holds_references) {
    return size < LARGEST_SMALL ? allocate_small(size)
           : holds_references   ? GC_malloc(size)
                                : GC_malloc_atomic(size);
}

__attribute__((noinline)) static void *allocate_collected(size_t size, bool holds_references) {
    if (machine.job->traces) stop_test(ENDING_HOLDS_TOO_MUCH, 0);
    machine.needs_collector = !machine.job->uses_collector;
    if (machine.needs_collector) stop_test(ENDING_UNSUPPORTED, 0);
    void *memory = ask_collector(size, holds_references);
    /* A heap that cannot grow gives up without collecting. */
    if (!memory) {
        GC_gcollect();
        memory = ask_collector(size, holds_references);
    }
    machine.has_failed = !memory;
    if (!memory) stop_test(ENDING_UNSUPPORTED, 0);
    return size < LARGEST_SMALL || holds_references ? memory : memset(memory, 0, size);
}

inline void *heap_allocate(size_t size, bool holds_references) {
    void *spare = size < LARGEST_SMALL ? take_spare(size) : NULL;
    if (spare) return spare;
    size_t end = machine.heap.size + ((size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1));
    if (end > machine.young_limit) return allocate_collected(size, holds_references);
    char *memory = machine.heap.bytes + machine.heap.size;
    machine.heap.size = end;
    return memory;
}

static size_t heap_in_use(void) { return GC_get_heap_size() - GC_get_free_bytes(); }

/* Stops a test that holds too much. Weighing comes at counted moments and collects before it judges, so the
 * verdict depends neither on garbage nor on when the collector last ran. A test with no limit is a
 * reference's, and is weighed to set the limit of others. */
__attribute__((noinline)) static void weigh_heap(Frame *frame, int site, size_t wanted) {
    size_t limit = (size_t)machine.test->held_megabytes << 20;
    machine.next_weighing = machine.allocated + WEIGHING_INTERVAL;
    if (!machine.job->uses_collector || heap_in_use() + wanted <= (limit ? limit : WEIGHING_INTERVAL)) return;
    GC_gcollect();
    size_t held = heap_in_use() + wanted;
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

__attribute__((always_inline)) static inline void *allocate_charged(Frame *frame, int site, size_t size,
                                                                    bool holds_references) {
    if (size >= BYTES_PER_STEP) charge_size(frame, site, size);
    if ((machine.allocated += size) > machine.next_weighing) weigh_heap(frame, site, size);
    return heap_allocate(size, holds_references);
}

void *rt_allocate_block(Frame *frame, size_t size) {
    machine.heap.size += machine.heap.size % BLOCK_ALIGNMENT;
    return allocate_charged(frame, 0, size, true);
}

Ref rt_new(Frame *frame, int site, Class *type) {
    Ref object = allocate_charged(frame, site, (size_t)type->size, type->flags & CLASS_HOLDS_REFERENCES);
    object->type = type;
    return object;
}

Ref rt_new_array(Frame *frame, int site, Class *component, int length) {
    if (length < 0) fail(frame, site, FAILURE_NEGATIVE_SIZE, length, 0, NULL, NULL);
    Class *type = component->array ? component->array : rt_array_of(component);
    Ref array = allocate_charged(frame, site, ARRAY_HEADER_SIZE + (size_t)length * element_size(type),
                                 type->flags & CLASS_HOLDS_REFERENCES);
    array->type = type;
    array->length = length;
    if (!site) rt_work[WORK_BYTES] += model_array_size(length, model_element_size(type));
    return array;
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
