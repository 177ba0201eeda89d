/* What the unit tests share. */
#ifndef ASSAY_TESTS_UNIT_UNIT_H
#define ASSAY_TESTS_UNIT_UNIT_H

#include "grammar/support/buffer.h"

#include <CUnit/CUnit.h>
#include <stdint.h>

/* Each test gets an empty arena, and a generator with the same seed on every run. */
typedef struct {
    Arena *arena;
    uint64_t random_state;
} Fixture;

typedef struct UnitTest {
    const char *name;
    void (*run)(Fixture *fixture);
    struct UnitTest *next;
} UnitTest;

void unit_register(UnitTest *test);

/* Defines a test and registers it, so that there is no list to keep in step. */
#define TEST(name)                                                   \
    static void name(Fixture *fixture);                              \
    __attribute__((constructor)) static void register_##name(void) { \
        static UnitTest test = {__FILE__ ":" #name, name, NULL};     \
        unit_register(&test);                                        \
    }                                                                \
    static void name(__attribute__((unused)) Fixture *fixture)

/* ---- random.c */
uint64_t random_bits(Fixture *fixture);
int random_below(Fixture *fixture, int bound);
const char *random_word(Fixture *fixture, int length);
/* A copy with a few bytes changed, from malloc and of exactly that size, so that the sanitizers see any
 * overrun. */
char *random_damage(Fixture *fixture, const char *bytes, size_t size);

#endif
