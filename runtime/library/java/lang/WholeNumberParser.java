package java.lang;

import java.util.Objects;

/** Reads whole numbers. A parameter {@code maximum} is the largest value of the type being read. */
final class WholeNumberParser {
    private static final int NO_ERROR = -1;

    private final String text;
    private final int radix;
    private final boolean negative;
    private final int firstDigit;
    private int errorIndex = NO_ERROR;
    private boolean overflowed;

    private WholeNumberParser(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX)
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > Character.MAX_RADIX)
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        this.text = text;
        this.radix = radix;
        char first = text.value.length == 0 ? ' ' : text.value[0];
        negative = first == '-';
        firstDigit = negative || first == '+' ? 1 : 0;
    }

    static long parse(String text, int radix, long maximum) {
        WholeNumberParser parser = new WholeNumberParser(text, radix);
        long number = parser.readSigned(maximum);
        if (parser.errorIndex != NO_ERROR) throw parser.badInput();
        return number;
    }

    static long parseRange(CharSequence text, int start, int end, int radix, long maximum) {
        WholeNumberParser parser = new WholeNumberParser(range(text, start, end), radix);
        long number = parser.readSigned(maximum);
        if (parser.errorIndex != NO_ERROR) throw parser.badRange();
        return number;
    }

    static long parseUnsigned(String text, int radix, long maximum) {
        WholeNumberParser parser = new WholeNumberParser(text, radix);
        long number = parser.readUnsigned(text, maximum);
        if (parser.errorIndex != NO_ERROR) throw parser.badInput();
        return number;
    }

    static long parseUnsignedRange(CharSequence text, int start, int end, int radix, long maximum) {
        WholeNumberParser parser = new WholeNumberParser(range(text, start, end), radix);
        long number = parser.readUnsigned(text, maximum);
        if (parser.errorIndex != NO_ERROR) throw parser.badRange();
        return number;
    }

    static int parseNarrow(String text, int radix, int maximum) {
        int number = Integer.parseInt(text, radix);
        if (number >= -maximum - 1 && number <= maximum) return number;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    static long decode(String text, long maximum) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        boolean negative = text.startsWith("-");
        String body = text.substring(negative || text.startsWith("+") ? 1 : 0);
        boolean octal = body.startsWith("0") && body.length() > 1;
        int prefix = body.startsWith("0x") || body.startsWith("0X") ? 2
                : octal || body.startsWith("#")                     ? 1
                                                                    : 0;
        String digits = body.substring(prefix);
        if (digits.startsWith("-") || digits.startsWith("+"))
            throw new NumberFormatException("Sign character in wrong position");
        int radix = prefix == 0 ? 10 : prefix == 1 && octal ? 8 : 16;
        return parse(negative ? "-" + digits : digits, radix, maximum);
    }

    static int decodeNarrow(String text, int maximum) {
        int number = Integer.decode(text);
        if (number >= -maximum - 1 && number <= maximum) return number;
        throw new NumberFormatException("Value " + number + " out of range from input " + text);
    }

    private static String range(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        return String.slice(CharArrays.of(text), start, end);
    }

    private long readSigned(long maximum) {
        return negative ? -readMagnitude(maximum + 1) : readMagnitude(maximum);
    }

    private long readUnsigned(CharSequence source, long maximum) {
        if (negative)
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + source + ".");
        long number = readMagnitude(maximum);
        if (!overflowed) return number;
        throw new NumberFormatException(
                "String value " + source + " exceeds range of unsigned " + (maximum < 0 ? "long." : "int."));
    }

    /** Both the limit and the result are unsigned. */
    private long readMagnitude(long limit) {
        char[] chars = text.value;
        if (firstDigit == chars.length) errorIndex = firstDigit;
        long lastSafe = Long.divideUnsigned(limit, radix);
        long magnitude = 0;
        for (int index = firstDigit; index < chars.length && errorIndex == NO_ERROR; index++) {
            int digit = Character.digit((int) chars[index], radix);
            overflowed = digit >= 0
                    && (magnitude < 0 || magnitude > lastSafe
                            || magnitude == lastSafe && digit > limit - lastSafe * radix);
            if (digit < 0 || overflowed) errorIndex = index;
            magnitude = magnitude * radix + digit;
        }
        return magnitude;
    }

    private NumberFormatException badInput() {
        return new NumberFormatException(describeInput(text) + (radix == 10 ? "" : " under radix " + radix));
    }

    private NumberFormatException badRange() {
        if (text.isEmpty()) return badInput();
        return new NumberFormatException("Error at index " + errorIndex + " in: \"" + text + "\"");
    }

    static String describeInput(String text) { return "For input string: \"" + text + "\""; }
}
