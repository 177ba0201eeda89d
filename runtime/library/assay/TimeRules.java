package assay;

import java.time.DateTimeException;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Objects;

/** The units, ranges and English names that the classes of java.time share. */
public final class TimeRules {
    public static final long SECOND = 1_000_000_000L;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;
    public static final int SECONDS_IN_DAY = 86_400;
    public static final int LAST_YEAR = 999_999_999;

    private TimeRules() {}

    /** For units up to a day. */
    public static long nanosIn(TemporalUnit unit) {
        switch (standard(unit)) {
            case NANOS: return 1;
            case MICROS: return 1_000;
            case MILLIS: return 1_000_000;
            case SECONDS: return SECOND;
            case MINUTES: return MINUTE;
            case HOURS: return HOUR;
            case HALF_DAYS: return 12 * HOUR;
            case DAYS: return DAY;
            default: throw refusal(unit);
        }
    }

    /** For units from a month on. */
    public static long monthsIn(TemporalUnit unit) {
        switch (standard(unit)) {
            case MONTHS: return 1;
            case YEARS: return 12;
            case DECADES: return 120;
            case CENTURIES: return 1_200;
            case MILLENNIA: return 12_000;
            case ERAS: throw Machine.unsupported("a time in eras");
            default: throw refusal(unit);
        }
    }

    public static ChronoUnit standard(TemporalUnit unit) {
        if (Objects.requireNonNull(unit, "unit") instanceof ChronoUnit known) return known;
        throw Machine.unsupported("a program's own unit of time");
    }

    public static DateTimeException refusal(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    public static Error unconvertible(TemporalAccessor value, String wanted) {
        Objects.requireNonNull(value, "temporal");
        return Machine.unsupported("making a " + wanted + " from a value that lacks its fields");
    }

    public static long negated(long amount) {
        if (amount == Long.MIN_VALUE) throw Machine.unsupported("subtracting Long.MIN_VALUE from a time");
        return -amount;
    }

    public static int checked(String field, long value, int least, int most) {
        if (value < least || value > most) throw invalid(field, least + " - " + most, value);
        return (int) value;
    }

    public static int checkedYear(long year) { return checked("Year", year, -LAST_YEAR, LAST_YEAR); }

    public static int checkedMonth(int month) { return checked("MonthOfYear", month, 1, 12); }

    public static int checkedDay(int day) {
        if (day < 1 || day > 31) throw invalid("DayOfMonth", "1 - 28/31", day);
        return day;
    }

    public static DateTimeException invalid(String field, String range, long value) {
        return new DateTimeException(
                "Invalid value for " + field + " (valid values " + range + "): " + value);
    }

    public static String padded(long number, int width) {
        String digits = Long.toString(Math.abs(number));
        return (number < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    /** A point and the nanoseconds without trailing zeros, which are dropped in groups; nothing for 0. */
    public static String fraction(int nanos, int groupSize) {
        String digits = padded(nanos, 9);
        while (digits.endsWith("0".repeat(groupSize)))
            digits = digits.substring(0, digits.length() - groupSize);
        return nanos == 0 ? "" : "." + digits;
    }

    public static String titleOf(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase();
    }

    public static String nameOf(Enum<?> constant, TextStyle style) {
        String title = titleOf(constant);
        return style.compareTo(TextStyle.SHORT) < 0
                ? title
                : title.substring(0, style.compareTo(TextStyle.NARROW) < 0 ? 3 : 1);
    }
}
