/* The counters, and the hooks that are more than a counter: arrays made, and the states of a tracked argument. */
#include "runtime/machine.h"

enum { FIRST_ARRAY_KINDS = 16, MODEL_REFERENCE_SIZE = 4 };

long *rt_counters;

typedef struct ArrayKind {
    const Class *type;
    int site, length;
    long count;
} ArrayKind;

static struct {
    size_t array_kind_count, array_kind_capacity;
    /* Where the graph of the last state starts in machine.states. */
    size_t last_state;
    bool states_overflowed;
} hooks;

void hooks_start(void) {
    memset(rt_counters, 0, (size_t)machine.job->site_count * sizeof(long));
    memset(&hooks, 0, sizeof hooks);
    machine.array_kinds = NULL;
    machine.states.size = 0;
}

static ArrayKind *find_kind(ArrayKind wanted) {
    for (size_t probe = ((size_t)wanted.length * 31 + (size_t)wanted.site) * 0x9E3779B97F4A7C15ULL >> 32;; probe++) {
        ArrayKind *kind = &machine.array_kinds[probe & (hooks.array_kind_capacity - 1)];
        if (!kind->type || (kind->type == wanted.type && kind->site == wanted.site && kind->length == wanted.length)) return kind;
    }
}

static void grow_kinds(void) {
    const ArrayKind *old = machine.array_kinds;
    size_t old_capacity = hooks.array_kind_capacity, capacity = old_capacity ? old_capacity * 2 : FIRST_ARRAY_KINDS;
    machine.array_kinds = heap_allocate(capacity * sizeof(ArrayKind), false);
    hooks.array_kind_capacity = capacity;
    for (size_t index = 0; index < old_capacity; index++)
        if (old[index].type) *find_kind(old[index]) = old[index];
}

void rt_note_array(int site, Ref array, int depth) {
    if (!array || machine.is_observing) return;
    if (hooks.array_kind_count * 2 >= hooks.array_kind_capacity) grow_kinds();
    ArrayKind wanted = {array->type, site, array->length, 0}, *kind = find_kind(wanted);
    if (!kind->type) {
        *kind = wanted;
        hooks.array_kind_count++;
    }
    kind->count++;
    for (int index = 0; depth > 1 && index < array->length; index++) rt_note_array(site, array->refs[index], depth - 1);
}

static void keep_state(const char *section, size_t size) {
    size_t before_graph = sizeof(SectionHeader) + sizeof(uint32_t), last_size = machine.states.size - hooks.last_state;
    if (last_size == size - before_graph && memcmp(machine.states.bytes + hooks.last_state, section + before_graph, last_size) == 0) return;
    hooks.states_overflowed = machine.states.size + size > machine.test->value_limit;
    if (hooks.states_overflowed) return;
    memcpy(machine.states.bytes + machine.states.size, section, size);
    hooks.last_state = machine.states.size + before_graph;
    machine.states.size += size;
}

/* Each look is charged by its size, so that a large argument cannot make a step slow without bound. */
void rt_note_value(Frame *frame, int site, Ref value) {
    if (machine.is_observing || hooks.states_overflowed || machine.end.phase != PHASE_CALLING) return;
    machine.is_observing = true;
    *frame = site;
    size_t start = machine.record.size, section = section_open(SECTION_STATE);
    record_number((uint32_t)site);
    encode_graph(frame + 1, &(Slot){.ref_value = value}, "L", 1, 0);
    section_close(section);
    size_t size = machine.record.size - start;
    keep_state(machine.record.bytes + start, size);
    machine.record.size = start;
    machine.is_observing = false;
    rt_charge(frame + 1, (long)(size / BYTES_PER_STEP));
}

void rt_note_state(Frame *frame, int site) {
    int slot = machine.test->entry->tracked_slot;
    if (slot) rt_note_value(frame, site, machine.slots[slot].ref_value);
}

static void report_arrays(const ArrayKind *kind) {
    size_t section = section_open(SECTION_ARRAYS);
    int size = kind->type->flags & CLASS_HOLDS_REFERENCES ? MODEL_REFERENCE_SIZE : (int)element_size(kind->type);
    record_bytes(&(ArrayCount){kind->count, kind->site, kind->length, size, 0}, sizeof(ArrayCount));
    record_class_name(kind->type->component);
    section_close(section);
}

void hooks_report(void) {
    size_t section = section_open(SECTION_COUNTS);
    for (int site = 1; site < machine.job->site_count; site++)
        if (rt_counters[site]) record_bytes(&(SiteCount){site, rt_counters[site]}, sizeof(SiteCount));
    section_close(section);
    for (size_t index = 0; index < hooks.array_kind_capacity; index++)
        if (machine.array_kinds[index].type) report_arrays(&machine.array_kinds[index]);
    record_bytes(machine.states.bytes, machine.states.size);
    if (hooks.states_overflowed) section_close(section_open(SECTION_STATES_OVERFLOWED));
}
