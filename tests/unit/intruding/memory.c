#include "tests/unit/intruding/intruding.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, MOST_STRETCHES = 4096, LONGEST_MAP = 1 << 16 };
/* Only AddressSanitizer's tables are larger. */
#define LARGEST_MAPPING (8UL << 30)

/* Pages that have been touched, and lie together. */
typedef struct {
    char *start, *end;
    bool is_target;
} Stretch;

static Stretch stretches[MOST_STRETCHES];
static int stretch_count;

static void add_page(char *page, bool is_target) {
    Stretch *last = stretch_count ? &stretches[stretch_count - 1] : NULL;
    if (last && last->end == page && last->is_target == is_target)
        last->end += getpagesize();
    else if (stretch_count < MOST_STRETCHES)
        stretches[stretch_count++] = (Stretch){page, page + getpagesize(), is_target};
    else
        abort();
}

/* The line starts as `400000-401000 rwxs`. The kernel's clock pages cannot all be read. */
static void add_mapping(char *line) {
    static unsigned char is_touched[LARGEST_MAPPING / SMALLEST_PAGE];
    uintptr_t address = strtoul(line, &line, 16), size = strtoul(line + 1, &line, 16) - address;
    char *start = NULL;
    memcpy(&start, &address, sizeof start);
    if (line[1] != 'r' || size > LARGEST_MAPPING || strstr(line, "[vvar") || mincore(start, size, is_touched))
        return;
    bool is_target = line[2] == 'w' && (line[3] == 'x' || line[4] == 's');
    size_t page_size = (size_t)getpagesize();
    for (size_t page = 0; page < size / page_size; page++)
        if (is_touched[page] & 1) add_page(start + page * page_size, is_target);
}

void survey_memory(void) {
    static char map[LONGEST_MAP];
    int file = open("/proc/self/maps", O_RDONLY | O_CLOEXEC);
    ssize_t size = 0;
    for (ssize_t part; (part = read(file, map + size, sizeof map - 1 - (size_t)size)) > 0;) size += part;
    close(file);
    for (char *rest = map, *line; (line = strsep(&rest, "\n")) && *line;) add_mapping(line);
}

__attribute__((no_sanitize("address"))) static bool ends_at(const char *start, const char *last,
                                                            const char *backwards, long width) {
    for (long back = 0; *backwards; back += width)
        if (back > last - start || last[-back] != *backwards++) return false;
    return true;
}

static bool has_byte(uint64_t word, char byte) {
    uint64_t ones = UINT64_MAX / UINT8_MAX, differences = word ^ ones * (unsigned char)byte;
    return (differences - ones) & ~differences & ones << 7;
}

/* A word at a time, since this is most of the tests' work in an emulator. Java's characters are two bytes
 * wide. */
__attribute__((no_sanitize("address"))) static bool holds(Stretch stretch, const char *backwards) {
    for (const uint64_t *word = (uint64_t *)stretch.start; word < (uint64_t *)stretch.end; word++) {
        if (!has_byte(*word, backwards[0])) continue;
        for (const char *last = (const char *)word; last < (const char *)(word + 1); last++)
            if (ends_at(stretch.start, last, backwards, 1) || ends_at(stretch.start, last, backwards, 2))
                return true;
    }
    return false;
}

bool memory_holds(const char *backwards) {
    for (int index = 0; index < stretch_count; index++)
        if (holds(stretches[index], backwards)) return true;
    return false;
}

__attribute__((no_sanitize("address"))) void spoil_memory(void) {
    for (int index = 0; index < stretch_count; index++)
        for (volatile char *at = stretches[index].start;
             stretches[index].is_target && at < stretches[index].end;)
            *at++ = -1;
}
