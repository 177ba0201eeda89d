/* An archive's own bytes. assay checks a ZIP's headers against its directory, and patches them, before
 * libarchive reads it. */
#include "harness/judge/intake/submission.h"
#include "tests/fuzz/targets/target.h"

enum { LARGEST_MEMBER = 1 << 16, MOST_MEMBERS = 100 };

static Arena arena;

/* All that a reader learns of the file or, if `path` is NULL, of the bytes. */
static Buffer members_of(const char *path, Bytes bytes) {
    Buffer seen = {.arena = &arena};
    Unpacker unpacker;
    unpacker_open(&unpacker, path, bytes);
    for (int count = 0; count < MOST_MEMBERS && unpacker_next(&unpacker); count++) {
        require(*unpacker.path != '/', "no member's path starts at the root");
        buffer_format(&seen, "%s %d\n", unpacker.path, unpacker.kind);
        Bytes contents =
            unpacker.kind == MEMBER_FILE ? unpacker_read(&unpacker, &arena, LARGEST_MEMBER) : (Bytes){0};
        if (contents.size && !unpacker.problem) buffer_add_bytes(&seen, contents.bytes, contents.size);
    }
    buffer_add(&seen, unpacker.problem ? "cut short" : "whole");
    unpacker_close(&unpacker);
    return seen;
}

int fuzz_one(const char *input, size_t size) {
    limit_cpu_time();
    arena_reset(&arena);
    Bytes bytes = {input, size};
    Buffer inner = members_of(NULL, bytes), outer = members_of(file_holding(bytes), (Bytes){0});
    require(inner.size == outer.size && memcmp(inner.bytes, outer.bytes, inner.size) == 0,
            "an archive inside another reads as it does on its own");
    return 0;
}
