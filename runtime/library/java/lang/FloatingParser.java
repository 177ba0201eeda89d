package java.lang;

/** Checks the syntax of Double.valueOf, which is narrower than that of the C library that converts it. */
final class FloatingParser {
    private final String text;
    private int position;

    private FloatingParser(String text) { this.text = text; }

    static double parse(String untrimmed, boolean single) {
        String text = untrimmed.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        if (!new FloatingParser(text).isNumber())
            throw new NumberFormatException(WholeNumberParser.describeInput(untrimmed));
        if (text.endsWith("NaN")) return Double.NaN;
        byte[] terminated = new byte[text.length() + 1];
        text.getBytes(0, text.length(), terminated, 0);
        return convert(terminated, single);
    }

    private boolean isNumber() {
        acceptOneOf("+-");
        if (!accept("NaN") && !accept("Infinity")) {
            boolean hexadecimal = accept("0x") || accept("0X");
            if (!acceptSignificand(hexadecimal ? 16 : 10)) return false;
            if (acceptOneOf(hexadecimal ? "pP" : "eE") ? !acceptExponent() : hexadecimal) return false;
            acceptOneOf("fFdD");
        }
        return position == text.length();
    }

    private boolean acceptSignificand(int radix) {
        int digits = skipDigits(radix);
        if (!acceptOneOf(".")) return digits > 0;
        digits += skipDigits(radix);
        if (radix == 10 && acceptOneOf(".")) throw new NumberFormatException("multiple points");
        return digits > 0;
    }

    private boolean acceptExponent() {
        acceptOneOf("+-");
        return skipDigits(10) > 0;
    }

    private int skipDigits(int radix) {
        char[] chars = text.value;
        int start = position;
        while (position < chars.length && chars[position] < Unicode.ASCII_END
                && Character.digit((int) chars[position], radix) >= 0) {
            position++;
        }
        return position - start;
    }

    private boolean accept(String word) {
        if (!text.startsWith(word, position)) return false;
        position += word.length();
        return true;
    }

    private boolean acceptOneOf(String choices) {
        if (position == text.value.length || choices.indexOf(text.value[position]) < 0) return false;
        position++;
        return true;
    }

    private static native double convert(byte[] terminated, boolean single);
}
