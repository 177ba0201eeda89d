package java.lang;

import assay.Machine;

/** Properties of characters beyond ASCII. JDK 25 has Unicode 16, and utf8proc may stop at 15. */
final class Unicode {
    static final int ASCII_END = 0x80;
    static final int ASCII_CASE_BIT = 0x20;

    /** The ranges of the basic plane that changed after Unicode 15. */
    private static final String RECENT =
            "\u0897\u0897\u1b4e\u1b4f\u1b7f\u1b7f\u1c89\u1c8a\u2427\u2429\u2ffc\u2fff"
            + "\u31e4\u31e5\u31ef\u31ef\ua7cb\ua7cd\ua7da\ua7dc";

    /** The ranges that count as lower or upper case although their category is another. */
    private static final String OTHER_LOWER =
            "\u00aa\u00aa\u00ba\u00ba\u02b0\u02b8\u02c0\u02c1\u02e0\u02e4\u0345\u0345\u037a\u037a"
            + "\u10fc\u10fc\u1d2c\u1d6a\u1d78\u1d78\u1d9b\u1dbf\u2071\u2071\u207f\u207f\u2090\u209c"
            + "\u2170\u217f\u24d0\u24e9\u2c7c\u2c7d\ua69c\ua69d\ua770\ua770\ua7f2\ua7f4\ua7f8\ua7f9"
            + "\uab5c\uab5f\uab69\uab69";
    private static final String OTHER_UPPER = "\u2160\u216f\u24b6\u24cf";

    private static final int FULL_WIDTH_OFFSET = 0xfee0;

    private Unicode() {}

    static Error unsupported(String property, int codePoint) {
        return Machine.unsupported(property + " of the character U+" + Integer.toHexString(codePoint));
    }

    /** Each two characters of {@code ranges} are the first and last of a range, in rising order. */
    static boolean inRanges(int codePoint, String ranges) {
        char[] bounds = ranges.value;
        for (int index = 0; index < bounds.length && bounds[index] <= codePoint; index += 2) {
            if (codePoint <= bounds[index + 1]) return true;
        }
        return false;
    }

    static int type(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) return Character.UNASSIGNED;
        int type = category(codePoint);
        if (type == Character.UNASSIGNED
                && (codePoint > Character.MAX_VALUE || inRanges(codePoint, RECENT))) {
            throw unsupported("the category", codePoint);
        }
        return type;
    }

    /** Whether the bit of the character's type is set in {@code types}. */
    static boolean hasType(int codePoint, int types) { return (types >> type(codePoint) & 1) != 0; }

    static boolean isLower(int codePoint) {
        int type = type(codePoint);
        if (codePoint > Character.MAX_VALUE && type == Character.MODIFIER_LETTER)
            throw unsupported("the case", codePoint);
        return type == Character.LOWERCASE_LETTER || inRanges(codePoint, OTHER_LOWER);
    }

    static boolean isUpper(int codePoint) {
        return type(codePoint) == Character.UPPERCASE_LETTER || inRanges(codePoint, OTHER_UPPER)
                || isEnclosedCapital(codePoint);
    }

    /** Three alphabets of squared and circled capitals lie 32 code points apart. */
    private static boolean isEnclosedCapital(int codePoint) {
        return codePoint >= 0x1f130 && codePoint <= 0x1f189 && (codePoint - 0x1f130) % 32 < 26;
    }

    static boolean isAlphabetic(int codePoint) {
        if (hasType(codePoint, 1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK)) {
            throw unsupported("the Alphabetic property", codePoint);
        }
        return Character.isLetter(codePoint) || type(codePoint) == Character.LETTER_NUMBER
                || isUpper(codePoint) || isLower(codePoint);
    }

    static int toLower(int codePoint) {
        return type(codePoint) == Character.UNASSIGNED ? codePoint : lowerMapping(codePoint);
    }

    static int toUpper(int codePoint) {
        // utf8proc gives the sharp s a capital that Java does not. The next two gained theirs in Unicode 16.
        if (codePoint == LetterCase.SHARP_S) return codePoint;
        if (codePoint == 0x19b) return 0xa7dc;
        if (codePoint == 0x264) return 0xa7cb;
        return type(codePoint) == Character.UNASSIGNED ? codePoint : upperMapping(codePoint);
    }

    /** The value of a decimal digit or of a full-width Latin letter, else -1. */
    static int digitValue(int codePoint) {
        int narrow = codePoint - FULL_WIDTH_OFFSET;
        if (narrow > ' ' && narrow < ASCII_END) return Character.digit(narrow, Character.MAX_RADIX);
        // Digits are encoded in runs from zero to nine, and runs may adjoin.
        int run = 0;
        if (type(codePoint) != Character.DECIMAL_DIGIT_NUMBER) return -1;
        while (category(codePoint - run - 1) == Character.DECIMAL_DIGIT_NUMBER) run++;
        return run % 10;
    }

    static int numericValue(int codePoint) {
        boolean compatibilityIdeograph = codePoint >= 0xf900 && codePoint <= 0xfaff || codePoint >= 0x2f800;
        if (compatibilityIdeograph
                || hasType(codePoint, 1 << Character.LETTER_NUMBER | 1 << Character.OTHER_NUMBER)) {
            throw unsupported("the numeric value", codePoint);
        }
        return digitValue(codePoint);
    }

    private static native int category(int codePoint);

    private static native int lowerMapping(int codePoint);

    private static native int upperMapping(int codePoint);
}
