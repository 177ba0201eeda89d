package java.lang;

import assay.Machine;
import java.util.Locale;

/** Case conversion of whole strings, where a letter may depend on its neighbours or become several. */
final class LetterCase {
    static final char SHARP_S = 0xdf;
    private static final char DOTTED_CAPITAL_I = 0x130;
    private static final char COMBINING_DOT = 0x307;
    private static final char CAPITAL_SIGMA = 0x3a3;
    private static final char FINAL_SIGMA = 0x3c2;

    /** Ranges of the rare letters whose capital is more than one character. */
    private static final String EXPANDING =
            "\u0149\u0149\u01f0\u01f0\u0390\u0390\u03b0\u03b0\u0587\u0587\u1e96\u1e9a"
            + "\u1f50\u1f56\u1f80\u1ffc\ufb00\ufb17";

    private LetterCase() {}

    static void requireOrdinaryRules(Locale locale) {
        String language = locale.getLanguage();
        if (language.equals("tr") || language.equals("az") || language.equals("lt")) {
            throw Machine.unsupported("letter case in the locale " + locale);
        }
    }

    static String lower(String text) { return convert(text, false); }

    static String upper(String text) { return convert(text, true); }

    private static String convert(String text, boolean upper) {
        char first = upper ? 'a' : 'A';
        char last = upper ? 'z' : 'Z';
        String converted = text;
        for (int index = 0; index < text.value.length; index++) {
            char character = text.value[index];
            if (character >= Unicode.ASCII_END) return convertUnicode(text, upper);
            if (character < first || character > last) continue;
            if (converted == text) converted = String.slice(text.value, 0, text.value.length);
            converted.value[index] ^= Unicode.ASCII_CASE_BIT;
        }
        return converted;
    }

    private static String convertUnicode(String text, boolean upper) {
        StringBuilder converted = new StringBuilder(text.length());
        int index = 0;
        while (index < text.length()) {
            int codePoint = text.codePointAt(index);
            if (upper)
                appendUpper(converted, codePoint);
            else if (codePoint == DOTTED_CAPITAL_I)
                converted.append('i').append(COMBINING_DOT);
            else if (codePoint == CAPITAL_SIGMA && endsWord(text.value, index))
                converted.append(FINAL_SIGMA);
            else
                converted.appendCodePoint(Character.toLowerCase(codePoint));
            index += Character.charCount(codePoint);
        }
        return text.contentEquals(converted) ? text : converted.toString();
    }

    private static void appendUpper(StringBuilder converted, int codePoint) {
        if (Unicode.inRanges(codePoint, EXPANDING)) throw Unicode.unsupported("the capital", codePoint);
        if (codePoint == SHARP_S)
            converted.append("SS");
        else
            converted.appendCodePoint(Character.toUpperCase(codePoint));
    }

    private static boolean endsWord(char[] chars, int index) {
        return wordContinues(chars, index, -1) && !wordContinues(chars, index, 1);
    }

    /** Whether a cased letter comes next in the direction {@code step}, when that is plain to see. */
    private static boolean wordContinues(char[] chars, int from, int step) {
        for (int index = from + step; index >= 0 && index < chars.length; index += step) {
            char character = chars[index];
            if (Character.isWhitespace(character)) return false;
            if (!Character.isUpperCase(character) && !Character.isLowerCase(character)
                    && !Character.isSurrogate(character))
                continue;
            if (index == from + step && !Character.isSurrogate(character)) return true;
            throw Machine.unsupported("the lower case of a sigma inside a compound word");
        }
        return false;
    }

    static int compareFolded(char[] left, int leftStart, char[] right, int rightStart, int length) {
        for (int index = 0; index < length; index++) {
            if (left[leftStart + index] == right[rightStart + index]) continue;
            int difference = foldedAt(left, leftStart + index) - foldedAt(right, rightStart + index);
            // The JDK reads a surrogate pair as one character only if neither string is all Latin-1.
            if (Character.isSurrogate(left[leftStart + index]) && isLatin1(right))
                return left[leftStart + index] - foldedAt(right, rightStart + index);
            if (Character.isSurrogate(right[rightStart + index]) && isLatin1(left))
                return foldedAt(left, leftStart + index) - right[rightStart + index];
            if (difference != 0) return difference;
        }
        return 0;
    }

    private static boolean isLatin1(char[] chars) {
        for (char character : chars)
            if (character > 0xFF) return false;
        return true;
    }

    private static int foldedAt(char[] chars, int index) {
        char character = chars[index];
        if (character < Unicode.ASCII_END) return Character.toLowerCase(character);
        int codePoint = Character.isLowSurrogate(character) ? Character.codePointBefore(chars, index + 1)
                                                            : Character.codePointAt(chars, index);
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
