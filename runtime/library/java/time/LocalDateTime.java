package java.time;

import assay.TimeRules;
import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

public final class LocalDateTime
        implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date, "date");
        this.time = Objects.requireNonNull(time, "time");
    }

    public static LocalDateTime now() { return afterEpoch(Duration.ofMillis(System.currentTimeMillis())); }

    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(
            int year, Month month, int day, int hour, int minute, int second, int nano) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
    }

    public static LocalDateTime from(TemporalAccessor value) {
        return of(LocalDate.from(value), LocalTime.from(value));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return from(formatter.parse(text));
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    static LocalDateTime afterEpoch(Duration span) {
        LocalTime time = LocalTime.ofSecondOfDay(Math.floorMod(span.getSeconds(), TimeRules.SECONDS_IN_DAY));
        return of(LocalDate.ofEpochDay(Math.floorDiv(span.getSeconds(), TimeRules.SECONDS_IN_DAY)),
                time.withNano(span.getNano()));
    }

    private Duration sinceEpoch() {
        return Duration.ofSeconds(date.toEpochDay() * TimeRules.SECONDS_IN_DAY, time.toNanoOfDay());
    }

    public LocalDate toLocalDate() { return date; }

    public LocalTime toLocalTime() { return time; }

    public int getYear() { return date.getYear(); }

    public int getMonthValue() { return date.getMonthValue(); }

    public Month getMonth() { return date.getMonth(); }

    public int getDayOfMonth() { return date.getDayOfMonth(); }

    public int getDayOfYear() { return date.getDayOfYear(); }

    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }

    public int getHour() { return time.getHour(); }

    public int getMinute() { return time.getMinute(); }

    public int getSecond() { return time.getSecond(); }

    public int getNano() { return time.getNano(); }

    public LocalDateTime with(TemporalAdjuster adjuster) { return (LocalDateTime) adjuster.adjustInto(this); }

    public Temporal adjustInto(Temporal target) { return target.with(date).with(time); }

    public LocalDateTime withYear(int year) { return of(date.withYear(year), time); }

    public LocalDateTime withMonth(int month) { return of(date.withMonth(month), time); }

    public LocalDateTime withDayOfMonth(int dayOfMonth) { return of(date.withDayOfMonth(dayOfMonth), time); }

    public LocalDateTime withDayOfYear(int dayOfYear) { return of(date.withDayOfYear(dayOfYear), time); }

    public LocalDateTime withHour(int hour) { return of(date, time.withHour(hour)); }

    public LocalDateTime withMinute(int minute) { return of(date, time.withMinute(minute)); }

    public LocalDateTime withSecond(int second) { return of(date, time.withSecond(second)); }

    public LocalDateTime withNano(int nano) { return of(date, time.withNano(nano)); }

    public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return time.isSupported(unit) ? afterEpoch(sinceEpoch().plus(amount, unit))
                                      : of(date.plus(amount, unit), time);
    }

    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return plus(TimeRules.negated(amount), unit);
    }

    public LocalDateTime plus(TemporalAmount amount) { return (LocalDateTime) amount.addTo(this); }

    public LocalDateTime minus(TemporalAmount amount) { return (LocalDateTime) amount.subtractFrom(this); }

    public LocalDateTime plusYears(long years) { return plus(years, ChronoUnit.YEARS); }

    public LocalDateTime minusYears(long years) { return minus(years, ChronoUnit.YEARS); }

    public LocalDateTime plusMonths(long months) { return plus(months, ChronoUnit.MONTHS); }

    public LocalDateTime minusMonths(long months) { return minus(months, ChronoUnit.MONTHS); }

    public LocalDateTime plusWeeks(long weeks) { return plus(weeks, ChronoUnit.WEEKS); }

    public LocalDateTime minusWeeks(long weeks) { return minus(weeks, ChronoUnit.WEEKS); }

    public LocalDateTime plusDays(long days) { return plus(days, ChronoUnit.DAYS); }

    public LocalDateTime minusDays(long days) { return minus(days, ChronoUnit.DAYS); }

    public LocalDateTime plusHours(long hours) { return plus(hours, ChronoUnit.HOURS); }

    public LocalDateTime minusHours(long hours) { return minus(hours, ChronoUnit.HOURS); }

    public LocalDateTime plusMinutes(long minutes) { return plus(minutes, ChronoUnit.MINUTES); }

    public LocalDateTime minusMinutes(long minutes) { return minus(minutes, ChronoUnit.MINUTES); }

    public LocalDateTime plusSeconds(long seconds) { return plus(seconds, ChronoUnit.SECONDS); }

    public LocalDateTime minusSeconds(long seconds) { return minus(seconds, ChronoUnit.SECONDS); }

    public LocalDateTime plusNanos(long nanos) { return plus(nanos, ChronoUnit.NANOS); }

    public LocalDateTime minusNanos(long nanos) { return minus(nanos, ChronoUnit.NANOS); }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (time.isSupported(unit)) return last.sinceEpoch().minus(sinceEpoch()).count(unit);
        int direction = Integer.signum(last.date.compareTo(date));
        boolean endsInPartOfDay = direction * last.time.compareTo(time) < 0;
        return date.until(endsInPartOfDay ? last.date.minusDays(direction) : last.date, unit);
    }

    public boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }

    public boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }

    public boolean isEqual(ChronoLocalDateTime<?> other) { return compareTo(other) == 0; }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime same && compareTo(same) == 0;
    }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }

    public String toString() { return date + "T" + time; }
}
