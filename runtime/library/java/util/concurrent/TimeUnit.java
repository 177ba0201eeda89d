package java.util.concurrent;

import assay.TimeRules;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

public enum TimeUnit {
    NANOSECONDS,
    MICROSECONDS,
    MILLISECONDS,
    SECONDS,
    MINUTES,
    HOURS,
    DAYS;

    public long convert(long amount, TimeUnit unit) {
        long given = TimeRules.nanosIn(unit.toChronoUnit());
        long wanted = TimeRules.nanosIn(toChronoUnit());
        if (given <= wanted) return amount / (wanted / given);
        long factor = given / wanted;
        if (amount > Long.MAX_VALUE / factor) return Long.MAX_VALUE;
        return amount < Long.MIN_VALUE / factor ? Long.MIN_VALUE : amount * factor;
    }

    public long convert(Duration duration) {
        try {
            return duration.dividedBy(toChronoUnit().getDuration());
        } catch (ArithmeticException overflow) {
            return duration.isNegative() ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }

    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }

    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }

    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }

    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }

    public long toHours(long amount) { return HOURS.convert(amount, this); }

    public long toDays(long amount) { return DAYS.convert(amount, this); }

    public ChronoUnit toChronoUnit() {
        return this == DAYS ? ChronoUnit.DAYS : ChronoUnit.values()[ordinal()];
    }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(Duration.ofNanos(toNanos(amount)));
    }
}
