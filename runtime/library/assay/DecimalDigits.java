package assay;

import java.math.RoundingMode;

/** A finite number as decimal digits, to be rounded and laid out: 0.DIGITS times ten to the power point. */
public final class DecimalDigits {
    /** Seventeen digits tell any two doubles apart, and a zero ends them. */
    private static final int SHORTEST_CAPACITY = 18;

    public final boolean negative;
    private final char[] digits;

    /** The digits in use, of which neither the first nor the last is a zero. */
    private int count;
    private int point;

    /** The sign of what the digits leave out of the number's magnitude. */
    private int residue;

    /**
     * The fewest digits that read back as {@code number}, or as the float that it holds if {@code single}.
     */
    public DecimalDigits(double number, boolean single) {
        negative = Double.doubleToRawLongBits(number) < 0;
        digits = new char[SHORTEST_CAPACITY];
        point = writeShortest(negative ? -number : number, single, digits);
        while (digits[count] != 0) count++;
    }

    /** The whole number written in {@code unscaled}, divided by ten to the power {@code scale}. */
    public DecimalDigits(String unscaled, int scale) {
        negative = unscaled.startsWith("-");
        digits = unscaled.substring(negative ? 1 : 0).toCharArray();
        point = digits.length - scale;
        truncate(digits.length);
    }

    /** The shortest digits, but a tie among them is rounded by the exact binary value. */
    public static DecimalDigits withExactTies(double number) {
        DecimalDigits decimal = new DecimalDigits(number, false);
        // The JDK departs from the exact value twice: inside a whole number, and for a lone 5 below a
        // thousandth.
        double magnitude = Math.abs(number);
        if (magnitude == (long) magnitude)
            decimal.residue = 1;
        else if (decimal.count == 1 && magnitude < 1e-3)
            decimal.residue = -1;
        else
            decimal.residue = compareWithDigits(magnitude, decimal.digits, decimal.count);
        return decimal;
    }

    public boolean isZero() { return count == 0; }

    /** Negative when zeros stand between the point and the first digit. */
    public int wholeLength() { return point; }

    public int fractionLength() { return count > point ? count - point : 0; }

    public void shift(int places) {
        if (count > 0) point += places;
    }

    /** Leaves {@code wholeLength} digits before the point, and returns the exponent that makes up for it. */
    public int normalize(int wholeLength) {
        int exponent = count == 0 ? 0 : point - wholeLength;
        point -= exponent;
        return exponent;
    }

    public void roundToPlaces(int places, RoundingMode mode) {
        if (places < count - point) roundToLength(point + places, mode);
    }

    public void roundToLength(int length, RoundingMode mode) {
        if (length >= count || count == 0) return;
        if (roundsAway(length, mode))
            increment(length);
        else
            truncate(length);
        residue = 0;
    }

    private boolean roundsAway(int length, RoundingMode mode) {
        if (mode == RoundingMode.UNNECESSARY)
            throw new ArithmeticException(
                    "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
        if (mode == RoundingMode.UP || mode == RoundingMode.DOWN) return mode == RoundingMode.UP;
        if (mode == RoundingMode.FLOOR || mode == RoundingMode.CEILING)
            return negative == (mode == RoundingMode.FLOOR);
        char dropped = digitAt(length);
        if (dropped != '5') return dropped > '5';
        if (length + 1 < count) return true;
        if (residue != 0) return residue > 0;
        return mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_EVEN && digitAt(length - 1) % 2 == 1;
    }

    private void increment(int length) {
        count = length;
        while (count > 0 && digits[count - 1] == '9') count--;
        if (count > 0) {
            digits[count - 1]++;
            return;
        }
        point += 1 - count;
        digits[0] = '1';
        count = 1;
    }

    private void truncate(int length) {
        count = length < 0 ? 0 : length;
        while (count > 0 && digits[count - 1] == '0') count--;
        if (count == 0) point = 0;
    }

    private char digitAt(int index) { return index >= 0 && index < count ? digits[index] : '0'; }

    public void appendWhole(StringBuilder text, int minimumLength) {
        appendDigits(text, point < minimumLength ? point - minimumLength : 0, point);
    }

    /** Appends the last {@code length} digits before the point, in groups unless {@code groupSize} is 0. */
    public void appendGrouped(StringBuilder text, int length, int groupSize, char separator) {
        for (int remaining = length; remaining > 0; remaining--) {
            if (groupSize > 0 && remaining < length && remaining % groupSize == 0) text.append(separator);
            text.append(digitAt(point - remaining));
        }
    }

    public void appendFraction(StringBuilder text, int minimumLength) {
        appendDigits(text, point, count - point < minimumLength ? point + minimumLength : count);
    }

    private void appendDigits(StringBuilder text, int start, int end) {
        if (start >= 0 && end <= count)
            text.append(digits, start, end - start);
        else {
            for (int index = start; index < end; index++) text.append(digitAt(index));
        }
    }

    /** Returns the position of the point. */
    private static native int writeShortest(double magnitude, boolean single, char[] digits);

    private static native int compareWithDigits(double magnitude, char[] digits, int count);
}
