package java.text;

import assay.Machine;

/** One half of a DecimalFormat pattern: a prefix, the shape of the digits and a suffix. */
final class DecimalPattern {
    private static final char PER_MILLE = 0x2030;
    private static final char CURRENCY = 0xa4;
    private static final String NUMBER_SYMBOLS = "#0,.";

    private final String pattern;
    private int position;

    /** The affixes keep their quotes, since the symbols may change later. */
    final String prefix;
    final String suffix;
    int multiplier = 1;
    boolean currency;
    int leadingOptional;
    int required;
    int trailingOptional;
    int pointPosition = -1;
    int groupSize = -1;
    int exponentLength;

    DecimalPattern(String pattern, int start) {
        this.pattern = pattern;
        position = start;
        prefix = readAffix();
        if (peek() == ';') throw failure("Unquoted special character ';' in");
        readDigits();
        suffix = readAffix();
        if (position < pattern.length() && peek() != ';')
            throw Machine.unsupported("digits in the suffix of a number pattern");
        if (start == 0)
            settleShape();
        else if (peek() == ';')
            throw failure("Unquoted special character ';' in");
    }

    /** The half after the semicolon, or null. */
    DecimalPattern negative() {
        return position + 1 < pattern.length() ? new DecimalPattern(pattern, position + 1) : null;
    }

    int digitCount() { return leadingOptional + required + trailingOptional; }

    int wholeCount() { return pointPosition < 0 ? digitCount() : pointPosition; }

    static String expand(String affix, DecimalFormatSymbols symbols) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int index = 0; index < affix.length(); index++) {
            char symbol = affix.charAt(index);
            if (affix.startsWith("''", index))
                text.append(affix.charAt(++index));
            else if (symbol == '\'')
                quoted = !quoted;
            else if (!quoted && symbol == CURRENCY)
                text.append(symbols.getCurrencySymbol());
            else
                text.append(!quoted && symbol == '-' ? symbols.getMinusSign() : symbol);
        }
        return text.toString();
    }

    private char peek() { return position < pattern.length() ? pattern.charAt(position) : 0; }

    private String readAffix() {
        int start = position;
        boolean quoted = false;
        for (; position < pattern.length(); position++) {
            char symbol = peek();
            if (symbol == '\'') quoted = !quoted;
            if (quoted) continue;
            if (symbol == ';' || NUMBER_SYMBOLS.indexOf(symbol) >= 0) break;
            noteSymbol(symbol);
        }
        if (quoted) throw failure("Malformed");
        return pattern.substring(start, position);
    }

    private void noteSymbol(char symbol) {
        if (symbol == CURRENCY) {
            if (currency) throw Machine.unsupported("an international currency symbol");
            currency = true;
        } else if (symbol == '%' || symbol == PER_MILLE) {
            if (multiplier != 1) throw failure("Too many percent/per mille characters in");
            multiplier = symbol == '%' ? 100 : 1000;
        }
    }

    private void readDigits() {
        for (; NUMBER_SYMBOLS.indexOf(peek()) >= 0; position++) readDigitSymbol(peek());
        if (peek() == 'E') readExponent();
    }

    private void settleShape() {
        if (required == 0 && leadingOptional > 0 && pointPosition >= 0) requireDigitAtPoint();
        boolean misplacedPoint = pointPosition<0 ? trailingOptional> 0 : pointPosition < leadingOptional
                || pointPosition > leadingOptional + required;
        if (misplacedPoint || groupSize == 0) throw failure("Malformed");
    }

    private void readDigitSymbol(char symbol) {
        if (symbol == ',') {
            groupSize = 0;
        } else if (symbol == '.') {
            if (pointPosition >= 0) throw failure("Multiple decimal separators in");
            pointPosition = digitCount();
        } else {
            if (symbol == '0' && trailingOptional > 0) throw failure("Unexpected '0' in");
            if (symbol == '0')
                required++;
            else if (required > 0)
                trailingOptional++;
            else
                leadingOptional++;
            if (groupSize >= 0 && pointPosition < 0) groupSize++;
        }
    }

    private void readExponent() {
        for (position++; peek() == '0'; position++) exponentLength++;
        if (exponentLength == 0 || digitCount() == 0) throw failure("Malformed exponential");
    }

    /** "#.##" means "0.##", and ".##" means ".0#". */
    private void requireDigitAtPoint() {
        int through = Math.max(pointPosition, 1);
        trailingOptional = leadingOptional - through;
        leadingOptional = through - 1;
        required = 1;
    }

    private IllegalArgumentException failure(String problem) {
        return new IllegalArgumentException(problem + " pattern \"" + pattern + "\"");
    }
}
