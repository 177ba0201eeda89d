package java.util;

import assay.Machine;
import assay.TimeParts;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/** In UTC, the sandbox's time zone. */
public class Date implements Serializable, Cloneable, Comparable<Date> {
    private long millis;
    /**
     * The parts as the setters left them, until the date is read: 31 February can still become 28 February.
     */
    private int[] unsettled;

    public Date() { this(System.currentTimeMillis()); }

    public Date(long millis) { this.millis = millis; }

    public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(UTC(year, month, day, hour, minute, second));
    }

    public static long UTC(int year, int month, int day, int hour, int minute, int second) {
        long days = CalendarFields.firstDayOf(1900L + year, month) + day - 1;
        return days * CalendarFields.DAY + ((hour * 60L + minute) * 60 + second) * 1000;
    }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

    public Instant toInstant() {
        unsettled = null;
        return Instant.ofEpochMilli(millis);
    }

    public long getTime() {
        unsettled = null;
        return millis;
    }

    public void setTime(long millis) {
        unsettled = null;
        this.millis = millis;
    }

    public int getYear() { return date().getYear() - 1900; }

    public int getMonth() { return date().getMonthValue() - 1; }

    public int getDate() { return date().getDayOfMonth(); }

    public int getDay() { return date().getDayOfWeek().getValue() % 7; }

    public int getHours() { return time().getHour(); }

    public int getMinutes() { return time().getMinute(); }

    public int getSeconds() { return time().getSecond(); }

    public int getTimezoneOffset() { return 0; }

    private LocalDate date() {
        unsettled = null;
        return TimeParts.ofMillis(millis).date;
    }

    private LocalTime time() {
        unsettled = null;
        return TimeParts.ofMillis(millis).time;
    }

    public void setYear(int year) { setPart(0, year); }

    public void setMonth(int month) { setPart(1, month); }

    public void setDate(int day) { setPart(2, day); }

    public void setHours(int hour) { setPart(3, hour); }

    public void setMinutes(int minute) { setPart(4, minute); }

    public void setSeconds(int second) { setPart(5, second); }

    private void setPart(int index, int value) {
        int[] parts = unsettled != null
                ? unsettled.clone()
                : new int[] {getYear(), getMonth(), getDate(), getHours(), getMinutes(), getSeconds()};
        parts[index] = value;
        parts[0] += Math.floorDiv(parts[1], 12);
        parts[1] = Math.floorMod(parts[1], 12);
        millis =
                UTC(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]) + Math.floorMod(millis, 1000);
        unsettled = parts;
    }

    public boolean before(Date other) { return millis < other.millis; }

    public boolean after(Date other) { return millis > other.millis; }

    public int compareTo(Date other) { return Long.compare(millis, other.millis); }

    public boolean equals(Object other) {
        if (!(other instanceof Date date)) return false;
        unsettled = date.unsettled = null;
        return millis == date.millis;
    }

    public int hashCode() {
        unsettled = null;
        return Long.hashCode(millis);
    }

    public Object clone() { return Machine.copyOf(this); }

    public String toString() {
        unsettled = null;
        return DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss 'UTC' y", Locale.US)
                .format(TimeParts.ofMillis(millis));
    }
}
