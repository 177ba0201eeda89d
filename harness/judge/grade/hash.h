/* FNV-1a in 64 bits. Its values are stored in files that later versions read, so it must not change. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_HASH_H
#define ASSAY_HARNESS_JUDGE_GRADE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define EMPTY_HASH 0xCBF29CE484222325ULL

static inline uint64_t hash_more(uint64_t hash, const void *bytes, size_t size) {
    for (size_t index = 0; index < size; index++)
        hash = (hash ^ ((const unsigned char *)bytes)[index]) * 0x100000001B3ULL;
    return hash;
}

#endif
