package java.time;

import assay.Machine;
import assay.TimeParts;
import assay.TimeRules;
import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {
    public static final LocalDate MIN = new LocalDate(-TimeRules.LAST_YEAR, 1, 1);
    public static final LocalDate MAX = new LocalDate(TimeRules.LAST_YEAR, 12, 31);
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);
    private static final long FIRST_DAY = -365_243_219_162L;
    private static final long LAST_DAY = 365_241_780_471L;

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }

    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = clamped(TimeRules.checkedYear(year), TimeRules.checkedMonth(month), day);
        if (date.day == TimeRules.checkedDay(day)) return date;
        if (day == 29) throw notLeap("February 29", year);
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public static LocalDate ofYearDay(int year, int dayOfYear) {
        boolean isLeap = Gregorian.isLeap(TimeRules.checkedYear(year));
        if (dayOfYear < 1 || dayOfYear > 366) throw TimeRules.invalid("DayOfYear", "1 - 365/366", dayOfYear);
        if (dayOfYear == 366 && !isLeap) throw notLeap("DayOfYear 366", year);
        int month = dayOfYear / 32 + 1;
        if (dayOfYear > Gregorian.daysBeforeMonth(month + 1, isLeap)) month++;
        return new LocalDate(year, month, dayOfYear - Gregorian.daysBeforeMonth(month, isLeap));
    }

    public static LocalDate ofEpochDay(long day) {
        if (day < FIRST_DAY || day > LAST_DAY)
            throw TimeRules.invalid("EpochDay", FIRST_DAY + " - " + LAST_DAY, day);
        int year = Gregorian.yearOf(day);
        return ofYearDay(year, (int) (day - Gregorian.firstDayOf(year)) + 1);
    }

    public static LocalDate from(TemporalAccessor value) {
        LocalDate date = TimeParts.of(value).date;
        if (date == null) throw TimeRules.unconvertible(value, "LocalDate");
        return date;
    }

    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return from(formatter.parse(text));
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    private static LocalDate clamped(long year, int month, int day) {
        return new LocalDate(TimeRules.checkedYear(year), month,
                Math.min(day, Gregorian.monthLength(month, Gregorian.isLeap(year))));
    }

    private static DateTimeException notLeap(String date, int year) {
        return new DateTimeException("Invalid date '" + date + "' as '" + year + "' is not a leap year");
    }

    public int getYear() { return year; }

    public int getMonthValue() { return month; }

    public Month getMonth() { return Month.of(month); }

    public int getDayOfMonth() { return day; }

    public int getDayOfYear() { return Gregorian.daysBeforeMonth(month, isLeapYear()) + day; }

    public DayOfWeek getDayOfWeek() { return DayOfWeek.THURSDAY.plus(toEpochDay()); }

    public boolean isLeapYear() { return Gregorian.isLeap(year); }

    public int lengthOfMonth() { return Gregorian.monthLength(month, isLeapYear()); }

    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

    public long toEpochDay() { return Gregorian.firstDayOf(year) + getDayOfYear() - 1; }

    public LocalDate with(TemporalAdjuster adjuster) { return (LocalDate) adjuster.adjustInto(this); }

    public Temporal adjustInto(Temporal target) { return TimeParts.withDate(target, date -> this); }

    public LocalDate withYear(int year) { return clamped(year, month, day); }

    public LocalDate withMonth(int month) { return clamped(year, TimeRules.checkedMonth(month), day); }

    public LocalDate withDayOfMonth(int day) { return of(year, month, day); }

    public LocalDate withDayOfYear(int dayOfYear) { return ofYearDay(year, dayOfYear); }

    public LocalDate plus(long amount, TemporalUnit unit) {
        if (unit == ChronoUnit.WEEKS) return plusDays(Math.multiplyExact(amount, 7L));
        if (unit == ChronoUnit.DAYS) return amount == 0 ? this : after(amount);
        long months = Math.addExact(monthCount(), Math.multiplyExact(amount, TimeRules.monthsIn(unit)));
        return amount == 0 ? this : clamped(Math.floorDiv(months, 12), Math.floorMod(months, 12) + 1, day);
    }

    public LocalDate minus(long amount, TemporalUnit unit) { return plus(TimeRules.negated(amount), unit); }

    public LocalDate plus(TemporalAmount amount) { return (LocalDate) amount.addTo(this); }

    public LocalDate minus(TemporalAmount amount) { return (LocalDate) amount.subtractFrom(this); }

    public LocalDate plusDays(long days) { return plus(days, ChronoUnit.DAYS); }

    public LocalDate minusDays(long days) { return minus(days, ChronoUnit.DAYS); }

    public LocalDate plusWeeks(long weeks) { return plus(weeks, ChronoUnit.WEEKS); }

    public LocalDate minusWeeks(long weeks) { return minus(weeks, ChronoUnit.WEEKS); }

    public LocalDate plusMonths(long months) { return plus(months, ChronoUnit.MONTHS); }

    public LocalDate minusMonths(long months) { return minus(months, ChronoUnit.MONTHS); }

    public LocalDate plusYears(long years) { return plus(years, ChronoUnit.YEARS); }

    public LocalDate minusYears(long years) { return minus(years, ChronoUnit.YEARS); }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDate last = from(end);
        if (unit == ChronoUnit.WEEKS) return until(last, ChronoUnit.DAYS) / 7;
        if (unit == ChronoUnit.DAYS) return last.toEpochDay() - toEpochDay();
        long months = last.monthCount() - monthCount();
        if (Long.signum(months) * (last.day - day) < 0) months -= Long.signum(months);
        return months / TimeRules.monthsIn(unit);
    }

    public Period until(ChronoLocalDate end) {
        LocalDate last = from(end);
        long months = until(last, ChronoUnit.MONTHS);
        long days = last.day - day;
        if (monthCount() + months < last.monthCount()) days = plusMonths(months).until(last, ChronoUnit.DAYS);
        if (monthCount() + months > last.monthCount()) days -= last.lengthOfMonth();
        return Period.of((int) (months / 12), (int) (months % 12), (int) days);
    }

    private LocalDate after(long days) {
        long target = Math.addExact(toEpochDay(), days);
        if (target > LAST_DAY && year == MAX.year)
            throw Machine.unsupported("a date just after LocalDate.MAX");
        return ofEpochDay(target);
    }

    private long monthCount() { return 12L * year + month - 1; }

    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }

    public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }

    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(hour, minute, second, 0); }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) {
        return atTime(LocalTime.of(hour, minute, second, nano));
    }

    public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }

    public int compareTo(ChronoLocalDate other) {
        LocalDate date = other instanceof LocalDate same ? same : from(other);
        return year != date.year      ? year - date.year
                : month != date.month ? month - date.month
                                      : day - date.day;
    }

    public boolean isBefore(ChronoLocalDate other) { return compareTo(other) < 0; }

    public boolean isAfter(ChronoLocalDate other) { return compareTo(other) > 0; }

    public boolean isEqual(ChronoLocalDate other) { return compareTo(other) == 0; }

    public boolean equals(Object other) { return other instanceof LocalDate same && compareTo(same) == 0; }

    public int hashCode() { return (year << 11 | month << 6 | day) ^ year >> 11 << 11; }

    public String toString() { return format(DateTimeFormatter.ISO_LOCAL_DATE); }
}
