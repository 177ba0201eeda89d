package java.time;

import assay.LocaleRules;
import assay.TimeParts;
import assay.TimeRules;
import java.time.format.TextStyle;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.util.Locale;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static DayOfWeek of(int number) {
        if (number < 1 || number > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + number);
        return values()[number - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long days) { return of(Math.floorMod(ordinal() + days % 7, 7) + 1); }

    public DayOfWeek minus(long days) { return plus(-(days % 7)); }

    public String getDisplayName(TextStyle style, Locale locale) {
        LocaleRules.requireAmericanDates(locale);
        return TimeRules.nameOf(this, style);
    }

    public Temporal adjustInto(Temporal target) {
        return TimeParts.withDate(target, date -> date.plusDays(getValue() - date.getDayOfWeek().getValue()));
    }
}
