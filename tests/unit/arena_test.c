#include "tests/unit/unit.h"

static bool is_filled(const char *bytes, size_t size, char byte) {
    for (size_t index = 0; index < size; index++)
        if (bytes[index] != byte) return false;
    return true;
}

TEST(allocations_are_zeroed_aligned_and_apart_even_after_a_reset) {
    enum { COUNT = 200 };
    char *blocks[COUNT];
    size_t sizes[COUNT];
    for (int round = 0; round < 3; round++) {
        for (int index = 0; index < COUNT; index++) {
            sizes[index] = (size_t)random_below(fixture, index % 50 == 49 ? 1 << 20 : 300);
            blocks[index] = arena_allocate(fixture->arena, sizes[index]);
            CU_ASSERT(is_filled(blocks[index], sizes[index], 0));
            CU_ASSERT_EQUAL((uintptr_t)blocks[index] % sizeof(void *), 0);
            if (sizes[index]) memset(blocks[index], index + 1, sizes[index]);
        }
        for (int index = 0; index < COUNT; index++)
            CU_ASSERT(is_filled(blocks[index], sizes[index], (char)(index + 1)));
        arena_reset(fixture->arena);
    }
}

TEST(a_loop_over_a_growing_list_visits_what_it_held_at_the_start) {
    LIST(int) numbers = {0};
    for (int number = 1; number <= 1000; number++) PUSH(fixture->arena, numbers, number);
    int sum = 0;
    FOR_EACH (number, numbers) {
        sum += number;
        PUSH(fixture->arena, numbers, -number);
    }
    CU_ASSERT_EQUAL(sum, 500500);
    CU_ASSERT_EQUAL(numbers.count, 2000);
    CU_ASSERT_EQUAL(LAST(numbers), -1000);
}

TEST(formatting_has_no_length_limit) {
    const char *word = random_word(fixture, 100000);
    const char *text = arena_format(fixture->arena, "%s!", word);
    CU_ASSERT_NSTRING_EQUAL(text, word, 100000);
    CU_ASSERT_STRING_EQUAL(text + 100000, "!");
}

TEST(a_buffer_writes_numbers_as_printf_does) {
    for (int round = 0; round < 640; round++) {
        long number = (long)random_bits(fixture) >> round % 64;
        Buffer text = {.arena = fixture->arena};
        buffer_add_number(&text, number);
        CU_ASSERT_STRING_EQUAL(buffer_text(&text), arena_format(fixture->arena, "%ld", number));
    }
}
