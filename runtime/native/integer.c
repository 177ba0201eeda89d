/* The natives of java.math.WideIntegers: libtommath, with its memory on the collected heap and its work
 * charged before it starts. A number is a long[] of its sign and then its digits, lowest first, which
 * libtommath reads in place. */
#include "runtime/native.h"

#include <string.h>
#include <tommath.h>

_Static_assert(MP_DIGIT_BIT == 60 && sizeof(mp_digit) == sizeof(long), "WideIntegers.DIGIT_BITS");

/* The operations that WideIntegers declares. */
enum { ADD, SUBTRACT, AND, OR, XOR, MULTIPLY, DIVIDE, REMAINDER, GCD, INVERSE };

enum { DIGIT_OPERATIONS_PER_STEP = 4, CALL_STEPS = 8, KARATSUBA_DIGITS = 80 };

/* libtommath's allocator takes no context. Every native sets this before it calls the library. */
static Frame *calling_frame;

void *rt_tommath_malloc(size_t size);
void *rt_tommath_calloc(size_t count, size_t size);
void *rt_tommath_realloc(void *block, size_t size);
void rt_tommath_free(void *block);

/* A block follows its size, which realloc needs. */
void *rt_tommath_malloc(size_t size) {
    size_t *header = rt_allocate_block(calling_frame, sizeof *header + size);
    *header = size;
    return header + 1;
}

void *rt_tommath_calloc(size_t count, size_t size) { return rt_tommath_malloc(count * size); }

void *rt_tommath_realloc(void *block, size_t size) {
    size_t old_size = block ? ((size_t *)block)[-1] : 0;
    if (size <= old_size) return block;
    void *grown = rt_tommath_malloc(size);
    return block ? memcpy(grown, block, old_size) : grown;
}

void rt_tommath_free(void *block) { (void)block; }

static mp_int view(Ref number) {
    int count = number->length - 1;
    mp_int value = {count, count, number->longs[0] < 0 ? MP_NEG : MP_ZPOS, (mp_digit *)number->longs + 1};
    mp_clamp(&value);
    return value;
}

/* Work is a double, since the product of three lengths can overflow a long. */
static void begin(Frame *frame, double work) {
    calling_frame = frame;
    rt_charge(frame, CALL_STEPS + (long)((work < 1e18 ? work : 1e18) / DIGIT_OPERATIONS_PER_STEP));
}

/* A result that libtommath grows to the size it needs. */
static mp_int new_result(void) { return (mp_int){0, 2, MP_ZPOS, rt_tommath_calloc(2, sizeof(mp_digit))}; }

static Ref finish(Frame *frame, mp_err error, const mp_int *result) {
    if (error != MP_OKAY) return NULL;
    Ref number = rt_new_array(frame, 0, &class_long, result->used + 1);
    number->longs[0] = result->sign == MP_NEG ? -1 : 1;
    memcpy(number->longs + 1, result->dp, result->used * sizeof(mp_digit));
    return number;
}

static double product_work(double left, double right) {
    if (left < KARATSUBA_DIGITS || right < KARATSUBA_DIGITS) return left * right;
    return 3 * product_work(left / 2, right / 2);
}

static double work_of(int operation, double left, double right) {
    double longer = left > right ? left : right;
    switch (operation) {
    case MULTIPLY: return product_work(left, right);
    case DIVIDE:
    case REMAINDER: return left < right || right == 1 ? 2 * longer : (left - right + 2) * left;
    case GCD:
    case INVERSE: return MP_DIGIT_BIT * longer * longer;
    default: return longer;
    }
}

/* mp_div passes over the whole dividend for each digit of the quotient, so short divisors go another way. */
static mp_err divide_by_digit(const mp_int *dividend, const mp_int *divisor, int wants_quotient,
                              mp_int *result) {
    mp_digit remainder;
    mp_err error = mp_div_d(dividend, divisor->dp[0], wants_quotient ? result : NULL, &remainder);
    if (!wants_quotient) mp_set(result, remainder);
    int negative = (dividend->sign == MP_NEG) != (wants_quotient && divisor->sign == MP_NEG);
    result->sign = negative && result->used > 0 ? MP_NEG : MP_ZPOS;
    return error;
}

static mp_err divide(const mp_int *dividend, const mp_int *divisor, int wants_quotient, mp_int *result) {
    if (divisor->used == 1) return divide_by_digit(dividend, divisor, wants_quotient, result);
    return mp_div(dividend, divisor, wants_quotient ? result : NULL, wants_quotient ? NULL : result);
}

static mp_err operate(int operation, const mp_int *left, const mp_int *right, mp_int *result) {
    switch (operation) {
    case ADD: return mp_add(left, right, result);
    case SUBTRACT: return mp_sub(left, right, result);
    case AND: return mp_and(left, right, result);
    case OR: return mp_or(left, right, result);
    case XOR: return mp_xor(left, right, result);
    case MULTIPLY: return mp_mul(left, right, result);
    case DIVIDE:
    case REMAINDER: return divide(left, right, operation == DIVIDE, result);
    case GCD: return mp_gcd(left, right, result);
    default: return mp_invmod(left, right, result);
    }
}

Ref native_WideIntegers_compute(Frame *frame, int operation, Ref left_number, Ref right_number) {
    mp_int left = view(left_number), right = view(right_number);
    begin(frame, work_of(operation, left.used, right.used));
    mp_int result = new_result();
    return finish(frame, operate(operation, &left, &right, &result), &result);
}

Ref native_WideIntegers_shift(Frame *frame, Ref number, int leftward) {
    mp_int value = view(number);
    begin(frame, value.used + (leftward > 0 ? leftward / MP_DIGIT_BIT : 0));
    mp_int result = new_result();
    mp_err error =
        leftward >= 0 ? mp_mul_2d(&value, leftward, &result) : mp_signed_rsh(&value, -leftward, &result);
    return finish(frame, error, &result);
}

static double power_work(const mp_int *exponent, const mp_int *modulus) {
    return 2.0 * mp_count_bits(exponent) * modulus->used * modulus->used;
}

Ref native_WideIntegers_modularPower(Frame *frame, Ref base_number, Ref exponent_number, Ref modulus_number) {
    mp_int base = view(base_number), exponent = view(exponent_number), modulus = view(modulus_number);
    begin(frame, power_work(&exponent, &modulus));
    mp_int result = new_result();
    return finish(frame, mp_exptmod(&base, &exponent, &modulus, &result), &result);
}
