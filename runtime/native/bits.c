/* These native methods of Double, Float and Long work on the bits of a number. Java code cannot read a
 * floating-point number as an integer, so that is done here with memcpy. Counting and reversing bits use the
 * C compiler's built-in functions. */
#include "runtime/native.h"

#include <string.h>

#define REINTERPRET(name, From, To)             \
    To name(Frame *frame, From value) {         \
        (void)frame;                            \
        To result;                              \
        memcpy(&result, &value, sizeof result); \
        return result;                          \
    }

REINTERPRET(native_Double_doubleToRawLongBits, double, long)
REINTERPRET(native_Double_longBitsToDouble, long, double)
REINTERPRET(native_Float_floatToRawIntBits, float, int)
REINTERPRET(native_Float_intBitsToFloat, int, float)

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
