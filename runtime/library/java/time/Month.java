package java.time;

import assay.LocaleRules;
import assay.TimeParts;
import assay.TimeRules;
import java.time.format.TextStyle;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.util.Locale;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    public static Month of(int number) {
        if (number < 1 || number > 12)
            throw new DateTimeException("Invalid value for MonthOfYear: " + number);
        return values()[number - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public Month plus(long months) { return of(Math.floorMod(ordinal() + months % 12, 12) + 1); }

    public Month minus(long months) { return plus(-(months % 12)); }

    public String getDisplayName(TextStyle style, Locale locale) {
        LocaleRules.requireAmericanDates(locale);
        return TimeRules.nameOf(this, style);
    }

    public int length(boolean isLeapYear) { return Gregorian.monthLength(getValue(), isLeapYear); }

    public int minLength() { return length(false); }

    public int maxLength() { return length(true); }

    public int firstDayOfYear(boolean isLeapYear) {
        return Gregorian.daysBeforeMonth(getValue(), isLeapYear) + 1;
    }

    public Temporal adjustInto(Temporal target) {
        return TimeParts.withDate(target, date -> date.withMonth(getValue()));
    }
}
