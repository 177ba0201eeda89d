package java.text;

import assay.Machine;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads the number at the start of a text, leniently, as DecimalFormat.parse does. */
final class DecimalReader {
    private final DecimalFormat format;
    private final String text;
    private final StringBuilder digits = new StringBuilder();
    private int position;
    private long exponent;

    DecimalReader(DecimalFormat format, String text) {
        this.format = format;
        this.text = text;
    }

    Number read() throws ParseException {
        if (text.startsWith("NaN")) return Double.valueOf(Double.NaN);
        int positivePrefix = matchedLength(format.getPositivePrefix());
        int negativePrefix = matchedLength(format.getNegativePrefix());
        position = Math.max(positivePrefix, negativePrefix);
        if (position < 0) throw failure(0);
        int start = position;
        boolean infinite = accept(DecimalFormat.INFINITY);
        if (!infinite) readMagnitude();
        if (!infinite && digits.length() == 0) throw failure(0);
        int positiveSuffix = positivePrefix == start ? matchedLength(format.getPositiveSuffix()) : -1;
        int negativeSuffix = negativePrefix == start ? matchedLength(format.getNegativeSuffix()) : -1;
        if (positiveSuffix == negativeSuffix) throw failure(position);
        String sign = negativeSuffix > positiveSuffix ? "-" : "";
        return infinite ? Double.valueOf(sign + "Infinity") : narrowest(sign);
    }

    private int matchedLength(String affix) { return text.startsWith(affix, position) ? affix.length() : -1; }

    private boolean accept(String word) {
        if (!text.startsWith(word, position)) return false;
        position += word.length();
        return true;
    }

    private void readMagnitude() {
        String separator = String.valueOf(format.groupingSeparator());
        int end = position;
        do {
            if (readDigits(digits) > 0) end = position;
        } while (format.grouped && format.groupingSeparator() != format.decimalSeparator()
                && accept(separator));
        boolean hasPoint = accept(String.valueOf(format.decimalSeparator()));
        if (hasPoint && format.parsesIntegerOnly)
            readDigits(new StringBuilder());
        else if (hasPoint)
            exponent = -readDigits(digits);
        boolean hasExponent = !(hasPoint && format.parsesIntegerOnly) && readExponent();
        if (!hasPoint && !hasExponent) position = end;
    }

    private boolean readExponent() {
        int start = position;
        if (!accept("E")) return false;
        StringBuilder written = new StringBuilder(accept("-") ? "-" : "");
        int length = readDigits(written);
        if (length > 4) throw Machine.unsupported("parsing a number with a huge exponent");
        if (length == 0)
            position = start;
        else
            exponent += Long.parseLong(written.toString());
        return length > 0;
    }

    private int readDigits(StringBuilder target) {
        int start = position;
        while (position < text.length() && Character.isDigit(text.charAt(position))) {
            target.append(Character.digit(text.charAt(position++), 10));
        }
        return position - start;
    }

    /** A Long if the value is one, else a Double. */
    private Number narrowest(String sign) {
        BigDecimal exact = new BigDecimal(new BigInteger(sign + digits), (int) -exponent);
        if (exact.signum() == 0 && !sign.isEmpty() && !format.parsesIntegerOnly) return Double.valueOf(-0.0);
        BigInteger whole = exact.toBigInteger();
        int multiplier = format.getMultiplier();
        boolean isLong = whole.bitLength() < Long.SIZE && exact.compareTo(new BigDecimal(whole)) == 0;
        if (isLong && whole.longValue() % multiplier == 0)
            return Long.valueOf(whole.longValue() / multiplier);
        double value = Double.parseDouble(sign + digits + "E" + exponent) / multiplier;
        if (multiplier != 1 && (value == (long) value || format.parsesIntegerOnly))
            return Long.valueOf((long) value);
        return Double.valueOf(value);
    }

    private ParseException failure(int offset) {
        return new ParseException("Unparseable number: \"" + text + "\"", offset);
    }
}
