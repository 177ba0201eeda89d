/* Inputs for the property tests. */
#include "tests/unit/unit.h"

#include <stdlib.h>

/* SplitMix64. */
uint64_t random_bits(Fixture *fixture) {
    uint64_t bits = fixture->random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int random_below(Fixture *fixture, int bound) { return (int)(random_bits(fixture) % (uint64_t)bound); }

const char *random_word(Fixture *fixture, int length) {
    char *word = NEW_ARRAY(fixture->arena, char, length + 1);
    for (int index = 0; index < length; index++) word[index] = (char)('a' + random_below(fixture, 26));
    return word;
}

char *random_damage(Fixture *fixture, const char *bytes, size_t size) {
    char *copy = malloc(size);
    if (!copy) abort();
    memcpy(copy, bytes, size);
    for (int changes = 1 + random_below(fixture, 3); changes > 0; changes--) {
        /* Small numbers are the likeliest to pass for a kind, a count or an index. */
        int bound = random_below(fixture, 2) ? 16 : 256;
        char byte = (char)random_below(fixture, bound);
        copy[random_below(fixture, (int)size)] = byte;
    }
    return copy;
}
