package java.math;

/** Converts decimals to text and back. */
final class BigDecimalText {
    /** The JDK words its complaint about a bad character differently in a text longer than this. */
    private static final int SHORT_TEXT = 18;

    private BigDecimalText() {}

    private static int signLength(String text, int index) {
        if (index == text.length()) throw new NumberFormatException();
        return text.charAt(index) == '-' || text.charAt(index) == '+' ? 1 : 0;
    }

    static BigDecimal parse(String text) {
        int start = signLength(text, 0);
        int point = -1;
        int end = start;
        for (; end < text.length() && (text.charAt(end) | 0x20) != 'e'; end++) {
            char unit = text.charAt(end);
            if (unit != '.' && !Character.isDigit(unit)) throw badCharacter(unit, text.length() - start);
            if (unit == '.' && point >= 0)
                throw new NumberFormatException("Character array contains more than one decimal point.");
            if (unit == '.') point = end;
        }
        long scale =
                (point < 0 ? 0 : end - point - 1) - (end < text.length() ? parseExponent(text, end + 1) : 0);
        String digits = point < 0 ? text.substring(0, end)
                                  : text.substring(0, point) + text.substring(point + 1, end);
        if (digits.length() == start) throw new NumberFormatException("No digits found.");
        if (scale != (int) scale) throw new NumberFormatException("Exponent overflow.");
        return new BigDecimal(IntegerText.parse(digits, 10), (int) scale);
    }

    private static NumberFormatException badCharacter(char unit, int length) {
        if (length > SHORT_TEXT)
            return new NumberFormatException("Character array is missing \"e\" notation exponential mark.");
        return new NumberFormatException("Character " + unit
                + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
    }

    private static long parseExponent(String text, int start) {
        int index = start + signLength(text, start);
        if (index == text.length()) throw new NumberFormatException();
        while (text.length() - index > 10 && text.charAt(index) == '0') index++;
        if (text.length() - index > 10) throw new NumberFormatException("Too many nonzero exponent digits.");
        long exponent = 0;
        for (; index < text.length(); index++) {
            int digit = Character.digit(text.charAt(index), 10);
            if (digit < 0) throw new NumberFormatException("Not a digit.");
            exponent = 10 * exponent + digit;
        }
        return text.charAt(start) == '-' ? -exponent : exponent;
    }

    static String plain(BigInteger unscaled, int scale) {
        if (scale == 0 || scale < 0 && unscaled.signum() == 0) return unscaled.toString();
        return (unscaled.signum() < 0 ? "-" : "") + withPoint(unscaled.abs().toString(), scale);
    }

    private static String withPoint(String digits, int scale) {
        if (scale <= 0) return digits + "0".repeat(-scale);
        int whole = digits.length() - scale;
        return whole > 0 ? digits.substring(0, whole) + "." + digits.substring(whole)
                         : "0."
                        + "0".repeat(-whole) + digits;
    }

    /** Uses an exponent where the plain form would be long; an engineering one is a multiple of three. */
    static String scientific(BigInteger unscaled, int scale, boolean engineering) {
        String sign = unscaled.signum() < 0 ? "-" : "";
        String digits = unscaled.abs().toString();
        long exponent = digits.length() - 1L - scale;
        if (scale >= 0 && exponent >= -6) return sign + withPoint(digits, scale);
        if (engineering)
            exponent += unscaled.signum() == 0 ? Math.floorMod(-exponent, 3) : -Math.floorMod(exponent, 3);
        String suffix = exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent;
        return sign + withPoint(digits, (int) (scale + exponent)) + suffix;
    }
}
