package java.math;

import java.util.Arrays;

/** Integers as libtommath keeps them: a sign of 1 or -1, then the digits of the magnitude, lowest first. */
final class WideIntegers {
    static final int DIGIT_BITS = 60;
    static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;

    /** The operations of compute, as in integer.c. */
    static final int ADD = 0;
    static final int SUBTRACT = 1;
    static final int AND = 2;
    static final int OR = 3;
    static final int XOR = 4;
    static final int MULTIPLY = 5;
    static final int DIVIDE = 6;
    static final int REMAINDER = 7;
    static final int GCD = 8;
    static final int INVERSE = 9;

    private WideIntegers() {}

    /** Null if there is no result: the divisor is zero, or there is no inverse. */
    static native long[] compute(int operation, long[] left, long[] right);

    /** Rounds towards negative infinity. The distance must not be Integer.MIN_VALUE. */
    static native long[] shift(long[] number, int leftward);

    static native long[] modularPower(long[] base, long[] exponent, long[] modulus);

    static long[] of(long value) {
        long magnitude = value < 0 ? -value : value;
        return new long[] {value < 0 ? -1 : 1, magnitude & DIGIT_MASK, magnitude >>> DIGIT_BITS};
    }

    /** The big-endian magnitude in these bytes, each inverted first if {@code inverts}. */
    static long[] of(byte[] bytes, int offset, int count, boolean inverts) {
        long[] number = new long[(int) (8L * count / DIGIT_BITS) + 3];
        number[0] = 1;
        for (int index = 0; index < count; index++) {
            long value = (bytes[offset + count - 1 - index] ^ (inverts ? -1 : 0)) & 0xff;
            int digit = 1 + (int) (8L * index / DIGIT_BITS);
            int shift = (int) (8L * index % DIGIT_BITS);
            number[digit] |= value << shift & DIGIT_MASK;
            number[digit + 1] |= value >>> DIGIT_BITS - shift;
        }
        int length = number.length;
        while (length > 1 && number[length - 1] == 0) length--;
        return Arrays.copyOf(number, length);
    }

    static int magnitudeLength(long[] number) {
        return (number.length - 2) * DIGIT_BITS + Long.SIZE
                - Long.numberOfLeadingZeros(number[number.length - 1]);
    }

    /** At least 61 bits of the magnitude, from this one up; all 64 from bit 0. */
    static long magnitudeBits(long[] number, int from) {
        int digit = 1 + from / DIGIT_BITS;
        int shift = from % DIGIT_BITS;
        long low = digit < number.length ? number[digit] >>> shift : 0;
        return digit + 1 < number.length ? low | number[digit + 1] << DIGIT_BITS - shift : low;
    }

    static int compareMagnitudes(long[] left, long[] right) {
        if (left.length != right.length) return left.length < right.length ? -1 : 1;
        for (int digit = left.length - 1; digit > 0; digit--) {
            if (left[digit] != right[digit]) return left[digit] < right[digit] ? -1 : 1;
        }
        return 0;
    }
}
