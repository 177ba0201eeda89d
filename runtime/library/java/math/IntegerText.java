package java.math;

import java.util.ArrayList;

/** Converts big integers to text and back by halves, so that the heavy work is in a few large operations. */
final class IntegerText {
    private final int radix;

    /** The digits in a piece; the JDK's message for a bad digit quotes a piece of this size. */
    private int pieceLength;

    /** The radix to the power of pieceLength, and its repeated squares. */
    private final ArrayList<BigInteger> powers = new ArrayList<>();

    private IntegerText(int radix, long pieceLimit) {
        this.radix = radix;
        long power = 1;
        for (; power <= pieceLimit / radix; power *= radix) pieceLength++;
        powers.add(BigInteger.valueOf(power));
    }

    private BigInteger power(int level) {
        while (powers.size() <= level) {
            BigInteger last = powers.get(powers.size() - 1);
            powers.add(last.multiply(last));
        }
        return powers.get(level);
    }

    /** The level of the largest power that splits this many digits, or -1 if they are one piece. */
    private int levelFor(int digitCount) {
        return 31 - Integer.numberOfLeadingZeros((digitCount - 1) / pieceLength);
    }

    static BigInteger parse(String text, int radix) {
        int length = text.length();
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        int sign = Math.max(text.lastIndexOf('-'), text.lastIndexOf('+'));
        if (sign > 0) throw new NumberFormatException("Illegal embedded sign character");
        int start = sign + 1;
        if (start == length) throw new NumberFormatException("Zero length BigInteger");
        while (start < length - 1 && text.charAt(start) == '0') start++;
        BigInteger magnitude = length - start <= 5
                ? BigInteger.valueOf(Integer.parseInt(text.substring(start), radix))
                : new IntegerText(radix, Integer.MAX_VALUE).parse(text, start, length);
        return text.charAt(0) == '-' ? magnitude.negate() : magnitude;
    }

    private BigInteger parse(String text, int start, int end) {
        int level = levelFor(end - start);
        if (level < 0) return BigInteger.valueOf(Integer.parseInt(text.substring(start, end), radix));
        int middle = end - (pieceLength << level);
        return parse(text, start, middle).multiply(power(level)).add(parse(text, middle, end));
    }

    static String format(BigInteger value, int radix) {
        StringBuilder text = new StringBuilder(value.signum() < 0 ? "-" : "");
        new IntegerText(radix, WideIntegers.DIGIT_MASK).append(text, value.abs(), 0);
        return text.toString();
    }

    private void append(StringBuilder text, BigInteger magnitude, int width) {
        if (magnitude.bitLength() < Long.SIZE) {
            String digits = Long.toString(magnitude.longValue(), radix);
            if (width > digits.length()) text.append("0".repeat(width - digits.length()));
            text.append(digits);
            return;
        }
        int level = 0;
        while (2 * power(level).bitLength() < magnitude.bitLength()) level++;
        BigInteger[] halves = magnitude.divideAndRemainder(power(level));
        append(text, halves[0], width - (pieceLength << level));
        append(text, halves[1], pieceLength << level);
    }
}
