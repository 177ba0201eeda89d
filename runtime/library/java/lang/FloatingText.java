package java.lang;

import assay.DecimalDigits;

/** Writes doubles and floats as their toString and toHexString do. */
final class FloatingText {
    private static final int FRACTION_BITS = Double.PRECISION - 1;

    private FloatingText() {}

    static String decimal(double number, boolean single) {
        if (!Double.isFinite(number)) return nameOf(number);
        DecimalDigits digits = new DecimalDigits(number, single);
        double magnitude = Math.abs(number);
        boolean plain = magnitude == 0 || magnitude >= 1e-3 && magnitude < 1e7;
        int exponent = plain ? 0 : digits.normalize(1);
        StringBuilder text = new StringBuilder();
        if (digits.negative) text.append('-');
        digits.appendWhole(text, 1);
        digits.appendFraction(text.append('.'), 1);
        if (!plain) text.append('E').append(exponent);
        return text.toString();
    }

    static String hexadecimal(double number, int minimumExponent) {
        if (!Double.isFinite(number)) return nameOf(number);
        int exponent = number == 0 ? 0 : Math.max(Math.getExponent(number), minimumExponent);
        long significand = (long) Math.scalb(Math.abs(number), FRACTION_BITS - exponent);
        // The extra high digit keeps the leading zeros.
        String digits = Long.toHexString(significand | 1L << FRACTION_BITS + 4);
        int end = digits.length();
        while (end > 3 && digits.charAt(end - 1) == '0') end--;
        String prefix = Double.doubleToRawLongBits(number) < 0 ? "-0x" : "0x";
        return prefix + digits.charAt(1) + '.' + digits.substring(2, end) + 'p' + exponent;
    }

    private static String nameOf(double number) {
        return number > 0 ? "Infinity" : number < 0 ? "-Infinity" : "NaN";
    }
}
