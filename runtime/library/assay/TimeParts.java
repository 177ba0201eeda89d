package assay;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.util.function.UnaryOperator;

/** The date and the time that a value holds, each null if it has none. Parsing yields one too. */
public final class TimeParts implements TemporalAccessor {
    public final LocalDate date;
    public final LocalTime time;

    public TimeParts(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static TimeParts of(TemporalAccessor value) {
        if (value instanceof TimeParts parts) return parts;
        if (value instanceof LocalDate date) return new TimeParts(date, null);
        if (value instanceof LocalTime time) return new TimeParts(null, time);
        if (value instanceof LocalDateTime both) return new TimeParts(both.toLocalDate(), both.toLocalTime());
        throw TimeRules.unconvertible(value, "date or time");
    }

    /** The same kind of value with another date, and any time as it was. */
    public static Temporal withDate(Temporal value, UnaryOperator<LocalDate> change) {
        LocalDate date = change.apply(LocalDate.from(value));
        return value instanceof LocalDateTime both ? date.atTime(both.toLocalTime()) : date;
    }

    /** As java.util.Date sees a moment. */
    public static TimeParts ofMillis(long millis) {
        LocalDateTime moment = LocalDate.EPOCH.atStartOfDay().plus(millis, ChronoUnit.MILLIS);
        if (moment.getYear() <= 1582 || moment.getYear() > 9999)
            throw Machine.unsupported("a Date outside the years 1583 to 9999");
        return of(moment);
    }

    public String toString() { throw Machine.unsupported("the text of a parsed TemporalAccessor"); }
}
