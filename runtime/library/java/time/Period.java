package java.time;

import assay.TimeRules;
import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;

public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return (years | months | days) == 0 ? ZERO : new Period(years, months, days);
    }

    public static Period between(LocalDate start, LocalDate end) { return start.until(end); }

    public static Period ofWeeks(int weeks) { return ofDays(Math.multiplyExact(weeks, 7)); }

    public static Period ofYears(int years) { return of(years, 0, 0); }

    public static Period ofMonths(int months) { return of(0, months, 0); }

    public static Period ofDays(int days) { return of(0, 0, days); }

    public int getYears() { return years; }

    public int getMonths() { return months; }

    public int getDays() { return days; }

    public Period withYears(int years) { return of(years, months, days); }

    public Period withMonths(int months) { return of(years, months, days); }

    public Period withDays(int days) { return of(years, months, days); }

    public Period plusYears(long amount) { return withYears(Math.toIntExact(Math.addExact(years, amount))); }

    public Period minusYears(long amount) { return plusYears(TimeRules.negated(amount)); }

    public Period plusMonths(long amount) {
        return withMonths(Math.toIntExact(Math.addExact(months, amount)));
    }

    public Period minusMonths(long amount) { return plusMonths(TimeRules.negated(amount)); }

    public Period plusDays(long amount) { return withDays(Math.toIntExact(Math.addExact(days, amount))); }

    public Period minusDays(long amount) { return plusDays(TimeRules.negated(amount)); }

    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) throw TimeRules.refusal(unit);
        return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
    }

    public List<TemporalUnit> getUnits() {
        return List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS);
    }

    public boolean isZero() { return this == ZERO; }

    public boolean isNegative() { return (years | months | days) < 0; }

    public long toTotalMonths() { return 12L * years + months; }

    public Period normalized() {
        return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    public Period multipliedBy(int factor) {
        return of(Math.multiplyExact(years, factor), Math.multiplyExact(months, factor),
                Math.multiplyExact(days, factor));
    }

    public Period negated() { return multipliedBy(-1); }

    public Temporal addTo(Temporal temporal) {
        ChronoUnit unit = months == 0 ? ChronoUnit.YEARS : ChronoUnit.MONTHS;
        Temporal shifted = toTotalMonths() == 0
                ? temporal
                : temporal.plus(toTotalMonths() / TimeRules.monthsIn(unit), unit);
        return days == 0 ? shifted : shifted.plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }

    public boolean equals(Object other) {
        return other instanceof Period same && years == same.years && months == same.months
                && days == same.days;
    }

    public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

    public String toString() {
        return isZero() ? "P0D" : "P" + part(years, "Y") + part(months, "M") + part(days, "D");
    }

    private static String part(int amount, String letter) { return amount == 0 ? "" : amount + letter; }
}
