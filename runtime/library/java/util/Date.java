package java.util;

import assay.Machine;
import assay.TimeParts;
import java.io.Serializable;
import java.time.Instant;
import java.time.format.DateTimeFormatter;

/** In UTC, the sandbox's time zone. */
public class Date implements Serializable, Cloneable, Comparable<Date> {
    private long millis;

    public Date() { this(System.currentTimeMillis()); }

    public Date(long millis) { this.millis = millis; }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

    public Instant toInstant() { return Instant.ofEpochMilli(millis); }

    public long getTime() { return millis; }

    public void setTime(long millis) { this.millis = millis; }

    public boolean before(Date other) { return millis < other.millis; }

    public boolean after(Date other) { return millis > other.millis; }

    public int compareTo(Date other) { return Long.compare(millis, other.millis); }

    public boolean equals(Object other) { return other instanceof Date date && millis == date.millis; }

    public int hashCode() { return Long.hashCode(millis); }

    public Object clone() { return Machine.copyOf(this); }

    public String toString() {
        return DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss 'UTC' y", Locale.US)
                .format(TimeParts.ofMillis(millis));
    }
}
