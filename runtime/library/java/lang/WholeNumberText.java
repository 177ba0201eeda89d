package java.lang;

/** Writes whole numbers. */
final class WholeNumberText {
    private WholeNumberText() {}

    static String decimal(long number) {
        int length = decimalLength(number);
        String text = new String(length);
        writeDecimal(number, text.value, length);
        return text;
    }

    static int decimalLength(long number) {
        int length = number < 0 ? 2 : 1;
        for (long rest = number / 10; rest != 0; rest /= 10) length++;
        return length;
    }

    /** Writes the number so that it stops just before {@code end}. */
    static void writeDecimal(long number, char[] target, int end) {
        // Every long has a negative counterpart, but not a positive one.
        long rest = number < 0 ? number : -number;
        int index = end;
        do {
            target[--index] = (char) ('0' - rest % 10);
            rest /= 10;
        } while (rest != 0);
        if (number < 0) target[index - 1] = '-';
    }

    static String signed(long number, int radix) {
        return number < 0 ? "-".concat(unsigned(-number, radix)) : unsigned(number, radix);
    }

    static String unsigned(long number, int radix) {
        int base = radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix;
        char[] digits = new char[Long.SIZE];
        int start = digits.length;
        long rest = number;
        do {
            long quotient = rest < 0 ? Long.divideUnsigned(rest, base) : rest / base;
            digits[--start] = Character.forDigit((int) (rest - quotient * base), base);
            rest = quotient;
        } while (rest != 0);
        return String.slice(digits, start, digits.length);
    }
}
