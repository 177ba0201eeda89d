#include "grammar/support/table.h"
#include "tests/unit/unit.h"

TEST(a_table_agrees_with_an_array) {
    enum { KEY_COUNT = 3000 };
    char targets[KEY_COUNT] = {0};
    void *model[KEY_COUNT] = {0};
    Table table = {.arena = fixture->arena};
    unsigned count = 0;
    for (int round = 0; round < KEY_COUNT; round++) {
        int key = random_below(fixture, KEY_COUNT);
        count += !model[key];
        table_entry(&table, &key, sizeof key)->value = model[key] = &targets[round];
    }
    CU_ASSERT_EQUAL(table.count, count);
    for (int key = 0; key < KEY_COUNT; key++)
        CU_ASSERT_PTR_EQUAL(table_find(&table, &key, sizeof key), model[key]);
}

TEST(keys_that_differ_only_in_length_are_different) {
    Table table = {.arena = fixture->arena};
    CU_ASSERT_PTR_NULL(table_find(&table, "a", 1));
    table_entry(&table, "a", 2)->value = &table;
    CU_ASSERT_PTR_NULL(table_find(&table, "a", 1));
    CU_ASSERT_PTR_NULL(table_find(&table, "a\0", 3));
    CU_ASSERT_PTR_EQUAL(table_find(&table, "a", 2), &table);
}
