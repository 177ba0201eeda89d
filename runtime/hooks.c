/* Most of what a test counts is a plain addition to the counter of a site, written in place by the emitter.
 * The hooks here do the rest: they tally arrays by type and length, recognise swaps and recursive calls, and
 * note the path taken and the states of a tracked argument. After the call, all of it is written to the
 * record. */
#include "runtime/machine.h"

enum { FIRST_ARRAY_KINDS = 16, REMEMBERED_READS = 4 };

/* Takes the work that counts for nothing. */
static long idle_meter[WORK_KIND_COUNT];

long *rt_counters, *rt_work = idle_meter;

typedef struct ArrayKind {
    const Class *type;
    int site, length;
    long count;
} ArrayKind;

typedef struct {
    const char *address;
    long before, after;
} Write;

static struct {
    const char *reads[REMEMBERED_READS];
    unsigned read_count;
    Write last_write, this_write;
    size_t array_kind_count, array_kind_capacity;
    /* Where the graph of the last state starts in machine.states. */
    size_t last_state;
    bool states_overflowed;
} hooks;

void hooks_start(void) {
    memset(rt_counters, 0, (size_t)machine.job->site_count * sizeof(long));
    memset(&hooks, 0, sizeof hooks);
    machine.array_kinds = NULL;
    machine.states.size = machine.path.size = 0;
    rt_work = idle_meter;
}

long rt_start_meter(int site) {
    long outer = rt_work == idle_meter ? 0 : rt_work - rt_counters;
    rt_end_meter(site);
    return outer;
}

void rt_end_meter(long outer) { rt_work = outer ? rt_counters + outer : idle_meter; }

static ArrayKind *find_kind(ArrayKind wanted) {
    for (size_t probe = ((size_t)wanted.length * 31 + (size_t)wanted.site) * 0x9E3779B97F4A7C15ULL >> 32;;
         probe++) {
        ArrayKind *kind = &machine.array_kinds[probe & (hooks.array_kind_capacity - 1)];
        if (!kind->type ||
            (kind->type == wanted.type && kind->site == wanted.site && kind->length == wanted.length))
            return kind;
    }
}

static void grow_kinds(void) {
    const ArrayKind *old = machine.array_kinds;
    size_t old_capacity = hooks.array_kind_capacity,
           capacity = old_capacity ? old_capacity * 2 : FIRST_ARRAY_KINDS;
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
    for (int index = 0; depth > 1 && index < array->length; index++)
        rt_note_array(site, array->refs[index], depth - 1);
}

static bool was_just_read(const char *address) {
    for (int index = 0; index < REMEMBERED_READS; index++)
        if (hooks.reads[index] == address) return true;
    return false;
}

/* A swap is two writes in a row that each store what the other replaced. That both elements had just been
 * read tells a swap of equal values from filling an array with the value it has. */
void rt_note_element(int site, Ref array, int index, ElementUse use) {
    size_t size = element_size(array->type);
    const char *address = (const char *)array->bytes + (size_t)index * size;
    Write *last = &hooks.last_write, *this = &hooks.this_write;
    if (use == ELEMENT_READ) hooks.reads[hooks.read_count++ % REMEMBERED_READS] = address;
    if (use == ELEMENT_TO_BE_WRITTEN) *this = (Write){.address = address};
    if (use != ELEMENT_READ) memcpy(use == ELEMENT_WRITTEN ? &this->after : &this->before, address, size);
    if (use != ELEMENT_WRITTEN) return;
    bool exchanges = last->address && last->before == this->after && last->after == this->before;
    bool is_swap =
        exchanges && (this->before != this->after ? last->address != address
                                                  : was_just_read(last->address) && was_just_read(address));
    rt_counters[site] += is_swap;
    *last = is_swap ? (Write){0} : *this;
    if (is_swap) memset(hooks.reads, 0, sizeof hooks.reads);
}

/* The method is already running if the frame of its outermost call still holds one of its sites.
 *
 * The site before counts the rounds of the recursion: the calls that go on to call again, each when it first
 * does. A call that goes no deeper is like the test that ends a loop. */
void rt_note_entry(Frame *frame, int site, int end_site) {
    /* It would push the rest of this file's state off the one page that a child copies. */
    static int latest_depths[MOST_SITES] __attribute__((section(".bss.large")));
    long *outermost = &rt_counters[site + 1], depth = frame - machine.frames + 1;
    if (*outermost && *outermost < depth && machine.frames[*outermost - 1] >= site &&
        machine.frames[*outermost - 1] < end_site) {
        rt_counters[site]++;
        rt_counters[site - 1] += depth > latest_depths[site];
    } else {
        *outermost = depth;
    }
    latest_depths[site] = (int)depth;
}

void rt_note_path(Frame *frame, int site) {
    if (machine.is_observing || machine.path.size == LONGEST_PATH * sizeof(Waypoint)) return;
    memcpy(machine.path.bytes + machine.path.size, &(Waypoint){site, (int32_t)(frame - machine.frames)},
           sizeof(Waypoint));
    machine.path.size += sizeof(Waypoint);
}

static void keep_state(const char *section, size_t size) {
    size_t before_graph = sizeof(SectionHeader) + sizeof(uint32_t),
           last_size = machine.states.size - hooks.last_state;
    if (last_size == size - before_graph &&
        memcmp(machine.states.bytes + hooks.last_state, section + before_graph, last_size) == 0)
        return;
    hooks.states_overflowed = machine.states.size + size > machine.test->value_limit;
    if (hooks.states_overflowed) return;
    if (machine.states.size + size > machine.record_room) stop_for_lack_of_room();
    memcpy(machine.states.bytes + machine.states.size, section, size);
    hooks.last_state = machine.states.size + before_graph;
    machine.states.size += size;
}

/* Each look is charged by its size, so that a large argument cannot make a step slow without bound. */
void rt_note_value(Frame *frame, int site, Ref value) {
    if (machine.is_observing || hooks.states_overflowed || machine.end.phase != PHASE_CALLING) return;
    machine.is_observing = true;
    *frame = site;
    long meter = rt_start_meter(0);
    size_t start = machine.record.size, section = section_open(SECTION_STATE);
    record_number((uint32_t)site);
    encode_graph(frame + 1, &(Slot){.ref_value = value}, "L", 1, 0);
    section_close(section);
    size_t size = machine.record.size - start;
    keep_state(machine.record.bytes + start, size);
    machine.record.size = start;
    machine.is_observing = false;
    rt_end_meter(meter);
    rt_charge(frame + 1, (long)(size / BYTES_PER_STEP));
}

void rt_note_state(Frame *frame, int site) {
    int slot = machine.test->entry->tracked_slot;
    if (slot) rt_note_value(frame, site, machine.slots[slot].ref_value);
}

static void report_arrays(const ArrayKind *kind) {
    size_t section = section_open(SECTION_ARRAYS);
    int size = model_element_size(kind->type);
    record_bytes(&(ArrayCount){kind->count, kind->site, kind->length, size, 0}, sizeof(ArrayCount));
    record_class_name(kind->type->component);
    section_close(section);
}

void hooks_note_failure(int site) {
    const int *next = machine.job->next_counted;
    if (next && next[site]) rt_counters[next[site]]--;
}

/* A count may be a little below zero for a while, so the mark is not one bit. */
static bool is_unused(int site) { return rt_counters[site] > UNUSED_MARK / 2; }

/* Spends the counters: they must be cleared before they are reported again. */
static void report_counters(void) {
    const int *next = machine.job->next_counted;
    size_t section = section_open(SECTION_COUNTS);
    for (int site = 1; site < machine.job->site_count; site++) {
        if (!rt_counters[site]) continue;
        if (!is_unused(site)) record_bytes(&(SiteCount){site, rt_counters[site]}, sizeof(SiteCount));
        if (next && next[site]) rt_counters[next[site]] += rt_counters[site] - is_unused(site) * UNUSED_MARK;
    }
    section_close(section);
    for (size_t index = 0; index < hooks.array_kind_capacity; index++)
        if (machine.array_kinds[index].type && !is_unused(machine.array_kinds[index].site))
            report_arrays(&machine.array_kinds[index]);
}

void hooks_report_set_up(void) {
    machine.end.is_set_up_unused = is_unused(0);
    size_t section = section_open(SECTION_SET_UP);
    report_counters();
    section_close(section);
    machine.record_kept = machine.record.size;
}

void hooks_report(void) {
    report_counters();
    record_bytes(machine.states.bytes, machine.states.size);
    if (hooks.states_overflowed) section_close(section_open(SECTION_STATES_OVERFLOWED));
    if (!machine.path.size) return;
    size_t section = section_open(SECTION_PATH);
    record_bytes(machine.path.bytes, machine.path.size);
    section_close(section);
}
