package java.time.chrono;

import assay.TimeRules;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public interface ChronoLocalDateTime<D extends ChronoLocalDate>
        extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();
    LocalTime toLocalTime();
    ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit);
    boolean equals(Object other);
    int hashCode();
    String toString();

    default boolean isSupported(TemporalUnit unit) {
        return unit != null && TimeRules.standard(unit) != ChronoUnit.FOREVER;
    }

    default ChronoLocalDateTime<D> minus(long amount, TemporalUnit unit) {
        return plus(TimeRules.negated(amount), unit);
    }

    default ChronoLocalDateTime<D> plus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.addTo(this);
    }

    default ChronoLocalDateTime<D> minus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.subtractFrom(this);
    }

    default int compareTo(ChronoLocalDateTime<?> other) {
        int sign = toLocalDate().compareTo(other.toLocalDate());
        return sign != 0 ? sign : toLocalTime().compareTo(other.toLocalTime());
    }

    default ChronoLocalDateTime<D> with(TemporalAdjuster adjuster) {
        return (ChronoLocalDateTime<D>) adjuster.adjustInto(this);
    }

    default Temporal adjustInto(Temporal target) { return LocalDateTime.from(this).adjustInto(target); }
}
