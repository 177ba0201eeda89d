package java.time.temporal;

import assay.TimeRules;
import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS,
    MICROS,
    MILLIS,
    SECONDS,
    MINUTES,
    HOURS,
    HALF_DAYS,
    DAYS,
    WEEKS,
    MONTHS,
    YEARS,
    DECADES,
    CENTURIES,
    MILLENNIA,
    ERAS,
    FOREVER;

    /** A twelfth of 365.2425 days. */
    private static final long SECONDS_IN_MONTH = 2_629_746;

    public Duration getDuration() {
        if (this == FOREVER) return Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
        if (compareTo(MONTHS) >= 0) return Duration.ofSeconds(SECONDS_IN_MONTH * TimeRules.monthsIn(this));
        return this == WEEKS ? Duration.ofDays(7) : Duration.ofNanos(TimeRules.nanosIn(this));
    }

    public boolean isDurationEstimated() { return !isTimeBased(); }

    public boolean isDateBased() { return !isTimeBased() && this != FOREVER; }

    public boolean isTimeBased() { return compareTo(DAYS) < 0; }

    public <R extends Temporal> R addTo(R temporal, long amount) { return (R) temporal.plus(amount, this); }

    public long between(Temporal start, Temporal end) { return start.until(end, this); }

    public String toString() { return this == HALF_DAYS ? "HalfDays" : TimeRules.titleOf(this); }
}
