package java.text;

import assay.DecimalDigits;
import assay.Machine;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.concurrent.atomic.AtomicLong;

public class DecimalFormat extends NumberFormat {
    static final String INFINITY = "\u221e";

    /** The most digits that a double can need on each side of the point. */
    private static final int DOUBLE_WHOLE_DIGITS = 309;
    private static final int DOUBLE_FRACTION_DIGITS = 340;

    private DecimalFormatSymbols symbols;
    private DecimalPattern positive;
    private DecimalPattern negative;
    private String positivePrefix;
    private String positiveSuffix;
    private String negativePrefix;
    private String negativeSuffix;
    private int groupSize;
    private boolean alwaysShowsPoint;

    public DecimalFormat() { this(GENERAL_PATTERN); }

    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = symbols.copy();
        adopt(pattern);
    }

    public void applyPattern(String pattern) { adopt(pattern); }

    private void adopt(String pattern) {
        positive = new DecimalPattern(pattern.isEmpty() ? "#,###" : pattern, 0);
        negative = positive.negative();
        if (negative != null && negative.prefix.equals(positive.prefix)
                && negative.suffix.equals(positive.suffix))
            negative = null;
        int wholeCount = positive.wholeCount();
        minimumWhole = wholeCount - positive.leadingOptional;
        maximumWhole = positive.exponentLength > 0 ? wholeCount : Integer.MAX_VALUE;
        minimumFraction = positive.required - minimumWhole;
        maximumFraction = pattern.isEmpty() ? DOUBLE_FRACTION_DIGITS : positive.digitCount() - wholeCount;
        groupSize = Math.max(positive.groupSize, 0);
        grouped = groupSize > 0;
        alwaysShowsPoint = positive.pointPosition == 0 || positive.pointPosition == positive.digitCount();
        expandAffixes();
    }

    private void expandAffixes() {
        positivePrefix = DecimalPattern.expand(positive.prefix, symbols);
        positiveSuffix = DecimalPattern.expand(positive.suffix, symbols);
        negativePrefix = negative == null ? symbols.getMinusSign() + positivePrefix
                                          : DecimalPattern.expand(negative.prefix, symbols);
        negativeSuffix = negative == null ? positiveSuffix : DecimalPattern.expand(negative.suffix, symbols);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() { return symbols.copy(); }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = symbols.copy();
        expandAffixes();
    }

    public String getPositivePrefix() { return positivePrefix; }

    public String getPositiveSuffix() { return positiveSuffix; }

    public String getNegativePrefix() { return negativePrefix; }

    public String getNegativeSuffix() { return negativeSuffix; }

    public int getMultiplier() { return positive.multiplier; }

    public int getGroupingSize() { return groupSize; }

    public void setGroupingSize(int size) {
        if (size < 0 || size > Byte.MAX_VALUE)
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        groupSize = size;
    }

    public boolean isDecimalSeparatorAlwaysShown() { return alwaysShowsPoint; }

    public void setDecimalSeparatorAlwaysShown(boolean shown) { alwaysShowsPoint = shown; }

    /** Amounts of money have separators of their own, which no setter here changes. */
    char decimalSeparator() { return isMonetary() ? '.' : symbols.getDecimalSeparator(); }

    char groupingSeparator() { return isMonetary() ? ',' : symbols.getGroupingSeparator(); }

    private boolean isMonetary() { return positive.currency || negative != null && negative.currency; }

    Number parseNumber(String text) throws ParseException { return new DecimalReader(this, text).read(); }

    String formatObject(Object number) {
        if (number instanceof BigDecimal)
            return formatExact(
                    ((BigDecimal) number).unscaledValue().toString(), ((BigDecimal) number).scale());
        if (number instanceof Long || number instanceof Integer || number instanceof BigInteger
                || number instanceof AtomicLong)
            return formatExact(number.toString(), 0);
        if (number instanceof Number)
            return formatFloating(((Number) number).doubleValue() * positive.multiplier);
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    private String formatExact(String unscaled, int scale) {
        DecimalDigits digits = new DecimalDigits(unscaled, scale);
        for (int factor = positive.multiplier; factor > 1; factor /= 10) digits.shift(1);
        return layOut(digits);
    }

    private String formatFloating(double number) {
        if (number != number) return "NaN";
        if (Double.isInfinite(number)) return withAffixes(number < 0, INFINITY);

        // For some large doubles the JDK shows more than the shortest digits, in a way that it does not
        // specify.
        boolean lastDigitMatters = positive.exponentLength == 0 || maximumWhole + maximumFraction >= 15
                || roundingMode.compareTo(RoundingMode.HALF_UP) < 0;
        if (Math.abs(number) >= 0x1p54 && lastDigitMatters)
            throw Machine.unsupported("DecimalFormat of the double " + number);
        return layOut(DecimalDigits.withExactTies(number));
    }

    private String layOut(DecimalDigits digits) {
        if (minimumWhole > DOUBLE_WHOLE_DIGITS || minimumFraction > DOUBLE_FRACTION_DIGITS)
            throw Machine.unsupported("a number format padded to hundreds of digits");
        return withAffixes(digits.negative, positive.exponentLength > 0 ? scientific(digits) : plain(digits));
    }

    private String withAffixes(boolean isNegative, String magnitude) {
        return isNegative ? negativePrefix + magnitude + negativeSuffix
                          : positivePrefix + magnitude + positiveSuffix;
    }

    private String plain(DecimalDigits digits) {
        // The JDK drops a number that starts beyond the first hidden place, whatever the rounding mode.
        boolean underflows = -digits.wholeLength() > maximumFraction;
        digits.roundToPlaces(maximumFraction, underflows ? RoundingMode.DOWN : roundingMode);
        boolean hasFraction = minimumFraction > 0 || digits.fractionLength() > 0;
        int wholeLength = Math.clamp(digits.wholeLength(), minimumWhole, maximumWhole);
        StringBuilder text = new StringBuilder();
        digits.appendGrouped(text, wholeLength, grouped ? groupSize : 0, groupingSeparator());
        if (wholeLength == 0 && !hasFraction) text.append('0');
        if (hasFraction || alwaysShowsPoint)
            digits.appendFraction(text.append(decimalSeparator()), minimumFraction);
        return text.toString();
    }

    private String scientific(DecimalDigits digits) {
        if (maximumWhole == 0 && maximumFraction == 0)
            throw Machine.unsupported("a number format without digits");
        digits.roundToLength(
                (int) Math.min((long) maximumWhole + maximumFraction, Integer.MAX_VALUE), roundingMode);
        int wholeLength = minimumWhole;
        if (maximumWhole > 1 && maximumWhole > minimumWhole) {
            wholeLength = digits.isZero() ? 1 : Math.floorMod(digits.wholeLength() - 1, maximumWhole) + 1;
        }
        int exponent = digits.normalize(wholeLength);
        int paddedFraction = Math.max(minimumWhole + minimumFraction - wholeLength, 0);
        StringBuilder text = new StringBuilder();
        digits.appendWhole(text, wholeLength);
        if (paddedFraction > 0 || digits.fractionLength() > 0 || alwaysShowsPoint)
            digits.appendFraction(text.append(decimalSeparator()), paddedFraction);
        text.append('E');
        if (exponent < 0) text.append(symbols.getMinusSign());
        new DecimalDigits(Integer.toString(exponent), 0).appendWhole(text, positive.exponentLength);
        return text.toString();
    }
}
