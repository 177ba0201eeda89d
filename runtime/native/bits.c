/* These native methods of Double, Float and Long work on the bits of a number. Java code cannot read a
 * floating-point number as an integer, so that is done here with memcpy. Counting and reversing bits use the
 * C compiler's built-in functions. */
#include "runtime/nan.h"
#include "runtime/native.h"

#include <string.h>

#define REINTERPRET(to_bits, from_bits, Real, Whole)   \
    Whole to_bits(Frame *frame, Real value) {          \
        (void)frame;                                   \
        Whole bits;                                    \
        if (isnan(value)) value = KEPT_NAN(value);     \
        memcpy(&bits, &value, sizeof bits);            \
        return bits;                                   \
    }                                                  \
    Real from_bits(Frame *frame, Whole bits) {         \
        (void)frame;                                   \
        Real value;                                    \
        memcpy(&value, &bits, sizeof value);           \
        return isnan(value) ? KEPT_NAN(value) : value; \
    }

REINTERPRET(native_Double_doubleToRawLongBits, native_Double_longBitsToDouble, double, long)
REINTERPRET(native_Float_floatToRawIntBits, native_Float_intBitsToFloat, float, int)

int native_Long_bitCount(Frame *frame, long value) {
    (void)frame;
    return __builtin_popcountl(value);
}

int native_Long_numberOfLeadingZeros(Frame *frame, long value) {
    (void)frame;
    return value == 0 ? 64 : __builtin_clzl(value);
}

long native_Long_reverseBytes(Frame *frame, long value) {
    (void)frame;
    return (long)__builtin_bswap64(value);
}
