#include "tests/unit/unit.h"
#include "translate/check/constant.h"

#include <math.h>

static Constant int_of(int32_t value) { return (Constant){.primitive = PRIMITIVE_INT, .integer = value}; }
static Constant long_of(int64_t value) { return (Constant){.primitive = PRIMITIVE_LONG, .integer = value}; }
static Constant double_of(double value) { return (Constant){.primitive = PRIMITIVE_DOUBLE, .real = value}; }

static Constant folded(Constant left, Operator operation, Constant right) {
    Constant result = {0};
    CU_ASSERT(constant_binary(operation, left, right, &result));
    return result;
}

TEST(whole_numbers_wrap_and_shift_distances_are_masked) {
    CU_ASSERT_EQUAL(folded(int_of(INT32_MAX), OPERATOR_ADD, int_of(1)).integer, INT32_MIN);
    CU_ASSERT_EQUAL(folded(int_of(INT32_MIN), OPERATOR_DIVIDE, int_of(-1)).integer, INT32_MIN);
    CU_ASSERT_EQUAL(folded(long_of(INT64_MIN), OPERATOR_DIVIDE, long_of(-1)).integer, INT64_MIN);
    CU_ASSERT_EQUAL(folded(long_of(INT64_MIN), OPERATOR_REMAINDER, long_of(-1)).integer, 0);
    CU_ASSERT_EQUAL(folded(int_of(1), OPERATOR_SHIFT_LEFT, int_of(33)).integer, 2);
    CU_ASSERT_EQUAL(folded(long_of(1), OPERATOR_SHIFT_LEFT, int_of(-1)).integer, INT64_MIN);
    CU_ASSERT_EQUAL(folded(int_of(-1), OPERATOR_SHIFT_UNSIGNED, int_of(28)).integer, 15);
}

TEST(only_a_whole_number_cannot_be_divided_by_zero) {
    Constant result;
    CU_ASSERT_FALSE(constant_binary(OPERATOR_DIVIDE, int_of(1), int_of(0), &result));
    CU_ASSERT_FALSE(constant_binary(OPERATOR_REMAINDER, long_of(1), long_of(0), &result));
    CU_ASSERT_EQUAL(folded(double_of(-1), OPERATOR_DIVIDE, double_of(0)).real, -INFINITY);
}

TEST(not_a_number_is_unordered) {
    CU_ASSERT_FALSE(folded(double_of(NAN), OPERATOR_AT_MOST, double_of(NAN)).integer);
    CU_ASSERT(folded(double_of(NAN), OPERATOR_UNEQUAL, double_of(NAN)).integer);
}

TEST(casts_saturate_to_int_and_then_narrow) {
    CU_ASSERT_EQUAL(constant_converted(double_of(1e30), PRIMITIVE_INT).integer, INT32_MAX);
    CU_ASSERT_EQUAL(constant_converted(double_of(-1e30), PRIMITIVE_LONG).integer, INT64_MIN);
    CU_ASSERT_EQUAL(constant_converted(double_of(1e30), PRIMITIVE_BYTE).integer, -1);
    CU_ASSERT_EQUAL(constant_converted(double_of(NAN), PRIMITIVE_INT).integer, 0);
    CU_ASSERT_EQUAL(constant_converted(int_of(-1), PRIMITIVE_CHAR).integer, 65535);
}

/* JLS 15.17.3. */
TEST(quotient_and_remainder_rebuild_the_dividend) {
    for (int round = 0; round < 1000; round++) {
        Constant dividend = int_of((int32_t)random_bits(fixture));
        Constant divisor = int_of((int32_t)random_bits(fixture) >> round % 32 | 1);
        Constant product = folded(folded(dividend, OPERATOR_DIVIDE, divisor), OPERATOR_MULTIPLY, divisor);
        Constant remainder = folded(dividend, OPERATOR_REMAINDER, divisor);
        CU_ASSERT_EQUAL(folded(product, OPERATOR_ADD, remainder).integer, dividend.integer);
        CU_ASSERT(remainder.integer * dividend.integer >= 0);
    }
}
