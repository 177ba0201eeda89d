package java.util;

import java.io.IOException;
import java.io.UncheckedIOException;

public final class HexFormat {
    private final String delimiter, prefix, suffix;
    private final boolean isUpperCase;

    private HexFormat(String delimiter, String prefix, String suffix, boolean isUpperCase) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.isUpperCase = isUpperCase;
    }

    public static HexFormat of() { return ofDelimiter(""); }

    public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, "", "", false); }

    public HexFormat withDelimiter(String text) { return new HexFormat(text, prefix, suffix, isUpperCase); }

    public HexFormat withPrefix(String text) { return new HexFormat(delimiter, text, suffix, isUpperCase); }

    public HexFormat withSuffix(String text) { return new HexFormat(delimiter, prefix, text, isUpperCase); }

    public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }

    public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }

    public String delimiter() { return delimiter; }

    public String prefix() { return prefix; }

    public String suffix() { return suffix; }

    public boolean isUpperCase() { return isUpperCase; }

    public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(bytes, "bytes").length);
        StringJoiner text = new StringJoiner(delimiter);
        for (int index = from; index < to; index++) text.add(prefix + toHexDigits(bytes[index]) + suffix);
        return text.toString();
    }

    public <A extends Appendable> A formatHex(A target, byte[] bytes) {
        return append(target, formatHex(bytes));
    }

    public <A extends Appendable> A formatHex(A target, byte[] bytes, int from, int to) {
        return append(target, formatHex(bytes, from, to));
    }

    public <A extends Appendable> A toHexDigits(A target, byte value) {
        return append(target, toHexDigits(value));
    }

    private static <A extends Appendable> A append(A target, String text) {
        try {
            Objects.requireNonNull(target, "out").append(text);
            return target;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }

    public byte[] parseHex(CharSequence text) { return parseHex(text, 0, text.length()); }

    public byte[] parseHex(char[] chars, int from, int to) { return parseHex(new String(chars), from, to); }

    public byte[] parseHex(CharSequence whole, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(whole, "string").length());
        String text = whole.toString().substring(from, to);
        if (text.isEmpty()) return new byte[0];
        int stride = prefix.length() + 2 + suffix.length() + delimiter.length();
        if ((text.length() + delimiter.length()) % stride != 0)
            throw new IllegalArgumentException(stride == 2
                            ? "string length not even: " + text.length()
                            : "extra or missing delimiters or values consisting of prefix, "
                                    + "two hexadecimal digits, and suffix");
        byte[] bytes = new byte[(text.length() + delimiter.length()) / stride];
        int position = skip(text, 0, prefix);
        skip(text, text.length() - suffix.length(), suffix);
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) fromHexDigits(text, position, position + 2);
            position =
                    skip(text, position + 2, index + 1 < bytes.length ? suffix + delimiter + prefix : suffix);
        }
        return bytes;
    }

    private static int skip(String text, int position, String expected) {
        int end = position + expected.length();
        for (int index = position; index < end; index++) {
            if (text.charAt(index) != expected.charAt(index - position))
                throw new IllegalArgumentException(
                        escaped("found: \"" + text.substring(position, end) + "\", expected: \"" + expected
                                + "\", index: " + position + " ch: " + (int) text.charAt(index)));
        }
        return end;
    }

    private static String escaped(String text) { return text.replace("\n", "\\n").replace("\r", "\\r"); }

    public char toLowHexDigit(int value) {
        return (isUpperCase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 0xf);
    }

    public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }

    public String toHexDigits(byte value) { return toHexDigits(value, 2); }

    public String toHexDigits(char value) { return toHexDigits(value, 4); }

    public String toHexDigits(short value) { return toHexDigits(value, 4); }

    public String toHexDigits(int value) { return toHexDigits(value, 8); }

    public String toHexDigits(long value) { return toHexDigits(value, 16); }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) throw new IllegalArgumentException("number of digits: " + count);
        char[] digits = new char[count];
        for (int index = count - 1; index >= 0; index--, value >>= 4)
            digits[index] = toLowHexDigit((int) value);
        return new String(digits);
    }

    public static boolean isHexDigit(int letter) {
        return letter >= 0 && letter < 128 && Character.digit(letter, 16) >= 0;
    }

    public static int fromHexDigit(int letter) {
        if (!isHexDigit(letter))
            throw new NumberFormatException("not a hexadecimal digit: \"" + (char) letter + "\" = " + letter);
        return Character.digit(letter, 16);
    }

    public static int fromHexDigits(CharSequence text) { return fromHexDigits(text, 0, text.length()); }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return (int) parse(text, from, to, 8);
    }

    public static long fromHexDigitsToLong(CharSequence text) { return parse(text, 0, text.length(), 16); }

    public static long fromHexDigitsToLong(CharSequence text, int from, int to) {
        return parse(text, from, to, 16);
    }

    private static long parse(CharSequence text, int from, int to, int mostDigits) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(text, "string").length());
        if (to - from > mostDigits)
            throw new IllegalArgumentException(
                    "string length greater than " + mostDigits + ": " + (to - from));
        long value = 0;
        for (int index = from; index < to; index++) value = value << 4 | fromHexDigit(text.charAt(index));
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof HexFormat same && isUpperCase == same.isUpperCase
                && delimiter.equals(same.delimiter) && prefix.equals(same.prefix)
                && suffix.equals(same.suffix);
    }

    public int hashCode() {
        return 31 * Objects.hash(delimiter, prefix, suffix) + Boolean.hashCode(isUpperCase);
    }

    public String toString() {
        return escaped("uppercase: " + isUpperCase + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix
                + "\", suffix: \"" + suffix + "\"");
    }
}
