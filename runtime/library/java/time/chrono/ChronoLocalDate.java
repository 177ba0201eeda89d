package java.time.chrono;

import assay.TimeRules;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
    int lengthOfMonth();
    long until(Temporal end, TemporalUnit unit);
    boolean equals(Object other);
    int hashCode();
    String toString();

    default boolean isSupported(TemporalUnit unit) {
        return unit != null && TimeRules.standard(unit).isDateBased();
    }

    default ChronoLocalDate plus(long amount, TemporalUnit unit) {
        return LocalDate.from(this).plus(amount, unit);
    }

    default ChronoLocalDate minus(long amount, TemporalUnit unit) {
        return LocalDate.from(this).minus(amount, unit);
    }

    default ChronoLocalDate plus(TemporalAmount amount) { return LocalDate.from(this).plus(amount); }

    default ChronoLocalDate minus(TemporalAmount amount) { return LocalDate.from(this).minus(amount); }

    default int compareTo(ChronoLocalDate other) { return LocalDate.from(this).compareTo(other); }

    default ChronoLocalDate with(TemporalAdjuster adjuster) { return LocalDate.from(this).with(adjuster); }

    default Temporal adjustInto(Temporal target) { return LocalDate.from(this).adjustInto(target); }
}
