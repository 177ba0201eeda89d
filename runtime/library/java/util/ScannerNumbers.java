package java.util;

/**
 * The number syntax that Scanner documents, for English locales. Each method gives null for any other token.
 */
final class ScannerNumbers {
    private ScannerNumbers() {}

    /** The token as Integer.parseInt takes it. */
    static String integer(String token, int radix) {
        int start = signEnd(token, 0);
        int end = numeralEnd(token, start, radix);
        return end > start && end == token.length() ? withoutSeparators(token) : null;
    }

    /** The token as BigDecimal takes it. */
    static String decimal(String token) {
        int start = signEnd(token, 0);
        int end = numeralEnd(token, start, 10);
        boolean hasDigits = end > start;
        if (token.startsWith(".", end)) {
            int fraction = end + 1;
            end = digitsEnd(token, fraction, 10);
            hasDigits |= end > fraction;
        }
        return hasDigits && isExponent(token, end, 'e') ? withAsciiDigits(withoutSeparators(token)) : null;
    }

    /** The token as Double.parseDouble takes it. */
    static String floating(String token) {
        String decimal = decimal(token);
        if (decimal != null) return decimal;
        int start = signEnd(token, 0);
        String unsigned = token.substring(start);
        if (unsigned.equals("NaN") || unsigned.equals("Infinity")) return token;
        if (unsigned.equals("\u221e")) return token.substring(0, start) + "Infinity";
        if (!unsigned.startsWith("0x") && !unsigned.startsWith("0X")) return null;
        int point = digitsEnd(token, start + 2, 16);
        if (!token.startsWith(".", point)) return null;
        int end = digitsEnd(token, point + 1, 16);
        return end > point + 1 && isExponent(token, end, 'p') ? token : null;
    }

    /** Whether the rest of the token is an exponent or nothing. */
    private static boolean isExponent(String token, int index, char letter) {
        if (index == token.length()) return true;
        int digits = signEnd(token, index + 1);
        return (token.charAt(index) | 0x20) == letter && digits < token.length()
                && digitsEnd(token, digits, 10) == token.length();
    }

    private static int signEnd(String token, int index) {
        char unit = index < token.length() ? token.charAt(index) : 0;
        return unit == '-' || unit == '+' ? index + 1 : index;
    }

    private static int digitsEnd(String token, int index, int radix) {
        for (int length = token.length(); index < length; index++) {
            char unit = token.charAt(index);
            if ((unit < '0' || unit > '9') && !Character.isDigit(unit)
                    && (unit >= 0x80 || Character.digit(unit, radix) < 0))
                break;
        }
        return index;
    }

    /** Digits, perhaps in groups of three. */
    private static int numeralEnd(String token, int start, int radix) {
        int end = digitsEnd(token, start, radix);
        if (end == token.length() || end == start || end > start + 3) return end;
        if (token.charAt(start) == '0' || !Character.isDigit(token.charAt(start))) return end;
        while (token.startsWith(",", end) && digitsEnd(token, end + 1, radix) == end + 4) end += 4;
        return end;
    }

    private static String withoutSeparators(String token) {
        return token.indexOf(',') < 0 ? token : token.replace(",", "");
    }

    private static String withAsciiDigits(String token) {
        char[] chars = token.toCharArray();
        for (int index = 0; index < chars.length; index++) {
            if (chars[index] >= 0x80) chars[index] = (char) ('0' + Character.digit(chars[index], 10));
        }
        return new String(chars);
    }
}
