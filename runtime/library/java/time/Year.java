package java.time;

import assay.TimeParts;
import assay.TimeRules;
import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {
    private final LocalDate first;

    private Year(LocalDate first) { this.first = first; }

    public static Year now() { return from(LocalDate.now()); }

    public static Year of(int year) { return new Year(LocalDate.of(year, 1, 1)); }

    public static Year from(TemporalAccessor value) {
        return value instanceof Year year ? year : of(LocalDate.from(value).getYear());
    }

    public static boolean isLeap(long year) { return Gregorian.isLeap(year); }

    public boolean isLeap() { return first.isLeapYear(); }

    public int getValue() { return first.getYear(); }

    public int length() { return first.lengthOfYear(); }

    public LocalDate atDay(int dayOfYear) { return first.withDayOfYear(dayOfYear); }

    public boolean isSupported(TemporalUnit unit) {
        return first.isSupported(unit) && TimeRules.standard(unit).compareTo(ChronoUnit.YEARS) >= 0;
    }

    public Year plus(long amount, TemporalUnit unit) { return new Year(first.plus(amount, checked(unit))); }

    public Year minus(long amount, TemporalUnit unit) { return plus(TimeRules.negated(amount), unit); }

    public Year with(TemporalAdjuster adjuster) { return (Year) adjuster.adjustInto(this); }

    public Temporal adjustInto(Temporal target) {
        return target instanceof Year ? this : TimeParts.withDate(target, date -> date.withYear(getValue()));
    }

    public Year plus(TemporalAmount amount) { return (Year) amount.addTo(this); }

    public Year minus(TemporalAmount amount) { return (Year) amount.subtractFrom(this); }

    public long until(Temporal end, TemporalUnit unit) { return first.until(from(end).first, checked(unit)); }

    private TemporalUnit checked(TemporalUnit unit) {
        if (!isSupported(unit)) throw TimeRules.refusal(TimeRules.standard(unit));
        return unit;
    }

    public int compareTo(Year other) { return first.compareTo(other.first); }

    public boolean isBefore(Year other) { return compareTo(other) < 0; }

    public boolean isAfter(Year other) { return compareTo(other) > 0; }

    public boolean equals(Object other) { return other instanceof Year same && first.equals(same.first); }

    public int hashCode() { return getValue(); }

    public String toString() { return Integer.toString(getValue()); }
}
