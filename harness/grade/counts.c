/* Adds up what the hooks counted. */
#include "harness/grade/run.h"

#include <stdlib.h>

/* The size model of docs/tsl.md. */
enum { MODEL_ARRAY_HEADER = 16, MODEL_ALIGNMENT = 8, MOST_LOCATIONS = 10 };
/* More than the step limit lets anything be counted, and small enough that no sum or product here overflows. */
#define LARGEST_COUNT (1L << 50)

static bool take_site_count(Run *run, Bytes *rest, SiteCount *count) {
    if (rest->size < sizeof *count) return false;
    memcpy(count, rest->bytes, sizeof *count);
    *rest = (Bytes){rest->bytes + sizeof *count, rest->size - sizeof *count};
    run->is_damaged |= count->count < 0 || count->count > LARGEST_COUNT;
    return !run->is_damaged;
}

static bool take_array_count(Run *run, Bytes *rest, ArrayCount *count, Bytes *component) {
    Bytes section;
    if (!next_section(rest, SECTION_ARRAYS, &section)) return false;
    Wire wire = {.input = section};
    WIRE(&wire, *count);
    *component = take_text(&wire);
    run->is_damaged |= wire.has_failed || count->count < 0 || count->count > LARGEST_COUNT || count->length < 0 || (unsigned)count->element_size > sizeof(double);
    return !run->is_damaged;
}

static long product(long count, long size) { return size > 0 && count > LARGEST_COUNT / size ? LARGEST_COUNT : count * size; }

typedef struct {
    long total;
    LIST(SiteCount) shares;
    bool keeps_shares;
} Sum;

static void add_share(Run *run, Sum *sum, SiteCount share) {
    sum->total = sum->total + share.count > LARGEST_COUNT ? LARGEST_COUNT : sum->total + share.count;
    if (sum->keeps_shares) PUSH(run->arena, sum->shares, share);
}

static int by_site(const void *first, const void *second) {
    const SiteCount *one = first, *other = second;
    return (one->site > other->site) - (one->site < other->site);
}

static int by_share(const void *first, const void *second) {
    const SiteCount *one = first, *other = second;
    return one->count != other->count ? (one->count < other->count ? 1 : -1) : by_site(first, second);
}

static void locate_shares(Run *run, Sum *sum, LocationList *locations) {
    SiteCount *shares = sum->shares.items;
    int count = 0;
    qsort(shares, (size_t)sum->shares.count, sizeof *shares, by_site);
    FOR_EACH(share, sum->shares) {
        if (count && shares[count - 1].site == share.site) shares[count - 1].count = (long)((unsigned long)shares[count - 1].count + (unsigned long)share.count);
        else shares[count++] = share;
    }
    qsort(shares, (size_t)count, sizeof *shares, by_share);
    for (int index = 0; index < count && index < MOST_LOCATIONS; index++) {
        Location location = run_location(run, run_site(run, shares[index].site).origin, shares[index].count);
        if (location.file) PUSH(run->arena, *locations, location);
    }
}

long count_total(Run *run, const Observation *observation, Metric metric, LocationList *locations) {
    Sum sum = {.keeps_shares = locations != NULL};
    unsigned kinds = metric_info[metric].sites;
    bool in_bytes = metric == METRIC_MEMORY_USAGE;
    Bytes rest = observation->sections[SECTION_COUNTS], component;
    for (SiteCount count; take_site_count(run, &rest, &count);) {
        SiteRecord site = run_site(run, count.site);
        if (kinds >> site.kind & 1) add_share(run, &sum, (SiteCount){count.site, in_bytes ? product(count.count, site.size) : count.count});
    }
    rest = observation->all;
    for (ArrayCount count; kinds & SITES(ARRAY) && take_array_count(run, &rest, &count, &component);) {
        long size = (MODEL_ARRAY_HEADER + (long)count.length * count.element_size + MODEL_ALIGNMENT - 1) / MODEL_ALIGNMENT * MODEL_ALIGNMENT;
        add_share(run, &sum, (SiteCount){count.site, in_bytes ? product(count.count, size) : count.count});
    }
    if (sum.shares.count) locate_shares(run, &sum, locations);
    return sum.total;
}

/* `int[]` and 3 make `int[3][]`, as in Java. */
static const char *allocation_name(Arena *arena, const Comparer *comparer, Bytes name, int length) {
    name = simple_name(comparer ? reference_name(comparer, name) : name);
    const char *bracket = memchr(name.bytes, '[', name.size);
    int base = bracket ? (int)(bracket - name.bytes) : (int)name.size;
    if (length < 0) return arena_copy(arena, name.bytes, name.size);
    return arena_format(arena, "%.*s[%d]%.*s", base, name.bytes, length, (int)name.size - base, name.bytes + base);
}

static int by_name(const void *first, const void *second) { return strverscmp(((const Allocation *)first)->name, ((const Allocation *)second)->name); }

AllocationList allocations_of(Run *run, const Observation *observation, Metric metric, const Comparer *comparer) {
    AllocationList all = {0}, merged = {0};
    Bytes rest = observation->all, component;
    for (ArrayCount count; metric == METRIC_ARRAY_ALLOCATIONS && take_array_count(run, &rest, &count, &component);)
        PUSH(run->arena, all, ((Allocation){allocation_name(run->arena, comparer, component, count.length), count.count}));
    rest = observation->sections[SECTION_COUNTS];
    for (SiteCount count; metric == METRIC_OBJECT_ALLOCATIONS && take_site_count(run, &rest, &count);) {
        SiteRecord site = run_site(run, count.site);
        const char *name = site.kind == SITE_OBJECT ? run_text(run, site.detail) : NULL;
        if (name) PUSH(run->arena, all, ((Allocation){allocation_name(run->arena, comparer, bytes_of(name), -1), count.count}));
    }
    if (all.count) qsort(all.items, (size_t)all.count, sizeof(Allocation), by_name);
    FOR_EACH(each, all) {
        if (merged.count && strcmp(LAST(merged).name, each.name) == 0) LAST(merged).count = (long)((unsigned long)LAST(merged).count + (unsigned long)each.count);
        else PUSH(run->arena, merged, each);
    }
    return merged;
}
