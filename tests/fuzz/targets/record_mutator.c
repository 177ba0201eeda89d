/* Changes a record a section at a time. A section that changed its size alone would only ever be refused. */
#include "tests/fuzz/targets/target.h"

#include "runtime/record.h"

#include <stdlib.h>

static Arena arena;

/* The input's first byte is not part of the record. */
static Span pick_section(const char *input, size_t size, unsigned *seed) {
    Span picked = {0};
    SectionHeader header;
    for (size_t start = 1, seen = 0; start + sizeof header <= size; start += sizeof header + header.size) {
        memcpy(&header, input + start, sizeof header);
        if (header.size > size - start - sizeof header) break;
        if ((size_t)rand_r(seed) % ++seen == 0)
            picked = (Span){(int)start, (int)(start + sizeof header + header.size)};
    }
    return picked;
}

static size_t mutate_section(char *input, size_t size, size_t room, Span section) {
    SectionHeader header;
    arena_reset(&arena);
    memcpy(&header, input + section.start, sizeof header);
    char *copy = memcpy(arena_allocate(&arena, room + sizeof header), input + section.start,
                        sizeof header + header.size),
         *contents = copy + sizeof header;
    bool is_graph = header.size >= sizeof(GraphHeader) && !memcmp(contents, &header.size, sizeof header.size);
    header.size = (uint32_t)mutate_bytes(contents, header.size, header.size + room - size + 1);
    if (is_graph) memcpy(contents, &header.size, sizeof header.size);
    memcpy(copy, &header, sizeof header);
    return replace_span(input, size, room, section, (Bytes){copy, sizeof header + header.size});
}

static size_t graft_section(char *input, size_t size, size_t room, Bytes donor, unsigned *seed) {
    Span place = pick_section(input, size, seed), piece = pick_section(donor.bytes, donor.size, seed);
    int choice = rand_r(seed) % 3;
    if (choice == 0) place.end = place.start;
    if (choice == 1) piece.end = piece.start;
    return replace_span(input, size, room, place,
                        (Bytes){donor.bytes + piece.start, (size_t)(piece.end - piece.start)});
}

size_t fuzz_mutate(char *input, size_t size, size_t room, unsigned seed) {
    Span section = pick_section(input, size, &seed);
    int choice = rand_r(&seed) % 8;
    return !section.end || choice == 0 ? mutate_bytes(input, size, room)
           : choice == 1               ? graft_section(input, size, room, (Bytes){input, size}, &seed)
                                       : mutate_section(input, size, room, section);
}

size_t fuzz_cross(const char *first, size_t first_size, const char *second, size_t second_size, char *result,
                  size_t room, unsigned seed) {
    size_t size = first_size < room ? first_size : room;
    memcpy(result, first, size);
    return graft_section(result, size, room, (Bytes){second, second_size}, &seed);
}
