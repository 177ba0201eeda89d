package java.time;

import assay.TimeParts;
import assay.TimeRules;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

public final class LocalTime implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
    public static final LocalTime MIDNIGHT = new LocalTime(0);
    public static final LocalTime NOON = new LocalTime(12 * TimeRules.HOUR);
    public static final LocalTime MIN = MIDNIGHT;
    public static final LocalTime MAX = new LocalTime(TimeRules.DAY - 1);

    private final long nanos;

    private LocalTime(long nanos) { this.nanos = nanos; }

    public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }

    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return new LocalTime(TimeRules.checked("HourOfDay", hour, 0, 23) * TimeRules.HOUR
                + TimeRules.checked("MinuteOfHour", minute, 0, 59) * TimeRules.MINUTE
                + TimeRules.checked("SecondOfMinute", second, 0, 59) * TimeRules.SECOND
                + TimeRules.checked("NanoOfSecond", nano, 0, 999_999_999));
    }

    public static LocalTime ofSecondOfDay(long second) {
        return new LocalTime(
                TimeRules.checked("SecondOfDay", second, 0, TimeRules.SECONDS_IN_DAY - 1) * TimeRules.SECOND);
    }

    public static LocalTime ofNanoOfDay(long nanos) {
        if (nanos < 0 || nanos > MAX.nanos) throw TimeRules.invalid("NanoOfDay", "0 - " + MAX.nanos, nanos);
        return new LocalTime(nanos);
    }

    public static LocalTime from(TemporalAccessor value) {
        LocalTime time = TimeParts.of(value).time;
        if (time == null) throw TimeRules.unconvertible(value, "LocalTime");
        return time;
    }

    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return from(formatter.parse(text));
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public int getHour() { return (int) (nanos / TimeRules.HOUR); }

    public int getMinute() { return (int) (nanos / TimeRules.MINUTE % 60); }

    public int getSecond() { return toSecondOfDay() % 60; }

    public int getNano() { return (int) (nanos % TimeRules.SECOND); }

    public int toSecondOfDay() { return (int) (nanos / TimeRules.SECOND); }

    public long toNanoOfDay() { return nanos; }

    public LocalTime with(TemporalAdjuster adjuster) { return (LocalTime) adjuster.adjustInto(this); }

    public Temporal adjustInto(Temporal target) {
        if (target instanceof LocalDateTime both) return both.toLocalDate().atTime(this);
        if (target instanceof LocalTime) return this;
        throw TimeRules.unconvertible(target, "time");
    }

    public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }

    public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }

    public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }

    public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }

    public LocalTime truncatedTo(TemporalUnit unit) {
        if (TimeRules.standard(unit).compareTo(ChronoUnit.DAYS) > 0)
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        return new LocalTime(nanos - nanos % TimeRules.nanosIn(unit));
    }

    public boolean isSupported(TemporalUnit unit) {
        return unit != null && TimeRules.standard(unit).isTimeBased();
    }

    public LocalTime plus(long amount, TemporalUnit unit) {
        long size = sizeOf(unit);
        return new LocalTime(Math.floorMod(nanos + amount % (TimeRules.DAY / size) * size, TimeRules.DAY));
    }

    public LocalTime minus(long amount, TemporalUnit unit) { return plus(TimeRules.negated(amount), unit); }

    public LocalTime plus(TemporalAmount amount) { return (LocalTime) amount.addTo(this); }

    public LocalTime minus(TemporalAmount amount) { return (LocalTime) amount.subtractFrom(this); }

    public LocalTime plusHours(long hours) { return plus(hours, ChronoUnit.HOURS); }

    public LocalTime minusHours(long hours) { return minus(hours, ChronoUnit.HOURS); }

    public LocalTime plusMinutes(long minutes) { return plus(minutes, ChronoUnit.MINUTES); }

    public LocalTime minusMinutes(long minutes) { return minus(minutes, ChronoUnit.MINUTES); }

    public LocalTime plusSeconds(long seconds) { return plus(seconds, ChronoUnit.SECONDS); }

    public LocalTime minusSeconds(long seconds) { return minus(seconds, ChronoUnit.SECONDS); }

    public LocalTime plusNanos(long nanos) { return plus(nanos, ChronoUnit.NANOS); }

    public LocalTime minusNanos(long nanos) { return minus(nanos, ChronoUnit.NANOS); }

    public long until(Temporal end, TemporalUnit unit) { return (from(end).nanos - nanos) / sizeOf(unit); }

    private static long sizeOf(TemporalUnit unit) {
        if (unit == ChronoUnit.DAYS) throw TimeRules.refusal(unit);
        return TimeRules.nanosIn(unit);
    }

    public LocalDateTime atDate(LocalDate date) { return LocalDateTime.of(date, this); }

    public int compareTo(LocalTime other) { return Long.compare(nanos, other.nanos); }

    public boolean isBefore(LocalTime other) { return compareTo(other) < 0; }

    public boolean isAfter(LocalTime other) { return compareTo(other) > 0; }

    public boolean equals(Object other) { return other instanceof LocalTime same && compareTo(same) == 0; }

    public int hashCode() { return Long.hashCode(nanos); }

    public String toString() {
        String minutes = TimeRules.padded(getHour(), 2) + ":" + TimeRules.padded(getMinute(), 2);
        if (nanos % TimeRules.MINUTE == 0) return minutes;
        return minutes + ":" + TimeRules.padded(getSecond(), 2) + TimeRules.fraction(getNano(), 3);
    }
}
