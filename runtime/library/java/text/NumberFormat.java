package java.text;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;

public abstract class NumberFormat extends Format {
    static final String GENERAL_PATTERN = "#,##0.###";

    int minimumWhole;
    int maximumWhole;
    int minimumFraction;
    int maximumFraction;
    boolean grouped;
    boolean parsesIntegerOnly;
    RoundingMode roundingMode = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static final NumberFormat getInstance() { return getNumberInstance(); }

    public static NumberFormat getInstance(Locale locale) { return getNumberInstance(locale); }

    public static final NumberFormat getNumberInstance() { return getNumberInstance(Locale.getDefault()); }

    public static NumberFormat getNumberInstance(Locale locale) { return create(GENERAL_PATTERN, locale); }

    public static final NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = create("#,##0", locale);
        format.parsesIntegerOnly = true;
        return format;
    }

    public static final NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return create(locale.equals(Locale.ROOT) ? "\u00a4\u00a0#,##0.00" : "\u00a4#,##0.00", locale);
    }

    public static final NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }

    public static NumberFormat getPercentInstance(Locale locale) { return create("#,##0%", locale); }

    private static NumberFormat create(String pattern, Locale locale) {
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public final String format(double number) { return formatObject(Double.valueOf(number)); }

    public final String format(long number) { return formatObject(Long.valueOf(number)); }

    public Number parse(String text) throws ParseException { return parseNumber(text); }

    abstract Number parseNumber(String text) throws ParseException;

    public int getMinimumIntegerDigits() { return minimumWhole; }

    public void setMinimumIntegerDigits(int digits) {
        minimumWhole = Math.max(digits, 0);
        maximumWhole = Math.max(minimumWhole, maximumWhole);
    }

    public int getMaximumIntegerDigits() { return maximumWhole; }

    public void setMaximumIntegerDigits(int digits) {
        maximumWhole = Math.max(digits, 0);
        minimumWhole = Math.min(minimumWhole, maximumWhole);
    }

    public int getMinimumFractionDigits() { return minimumFraction; }

    public void setMinimumFractionDigits(int digits) {
        minimumFraction = Math.max(digits, 0);
        maximumFraction = Math.max(minimumFraction, maximumFraction);
    }

    public int getMaximumFractionDigits() { return maximumFraction; }

    public void setMaximumFractionDigits(int digits) {
        maximumFraction = Math.max(digits, 0);
        minimumFraction = Math.min(minimumFraction, maximumFraction);
    }

    public boolean isGroupingUsed() { return grouped; }

    public void setGroupingUsed(boolean grouped) { this.grouped = grouped; }

    public boolean isParseIntegerOnly() { return parsesIntegerOnly; }

    public void setParseIntegerOnly(boolean integerOnly) { parsesIntegerOnly = integerOnly; }

    public RoundingMode getRoundingMode() { return roundingMode; }

    public void setRoundingMode(RoundingMode mode) { roundingMode = Objects.requireNonNull(mode); }
}
