#include "grammar/support/name.h"
#include "tests/unit/unit.h"

static bool suggests(const char *typed, const char *candidate) {
    return spelling_consider(&(Spelling){.typed = typed}, candidate);
}

TEST(common_slips_get_a_suggestion_and_other_words_do_not) {
    CU_ASSERT(suggests("lenght", "length"));
    CU_ASSERT(suggests("string", "String"));
    CU_ASSERT(suggests("sqr", "sqrt"));
    CU_ASSERT_FALSE(suggests("i", "j"));
    CU_ASSERT_FALSE(suggests("size", "length"));
    CU_ASSERT_FALSE(suggests("length", "length"));
}

TEST(the_nearest_spelling_wins_and_then_the_first) {
    Spelling spelling = {.typed = "printn"};
    const char *candidates[] = {"sprintf", "println", "printf", "pointer"};
    for (int index = 0; index < COUNT_OF(candidates); index++)
        spelling_consider(&spelling, candidates[index]);
    CU_ASSERT_STRING_EQUAL(spelling.best, "println");
}

TEST(a_dropped_letter_is_one_edit) {
    for (int round = 0; round < 500; round++) {
        const char *word = random_word(fixture, 3 + round % 60);
        int dropped = random_below(fixture, (int)strlen(word));
        Spelling spelling = {.typed =
                                 arena_format(fixture->arena, "%.*s%s", dropped, word, word + dropped + 1)};
        CU_ASSERT(spelling_consider(&spelling, word));
        CU_ASSERT_EQUAL(spelling.distance, 1);
    }
}
