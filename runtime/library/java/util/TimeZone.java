package java.util;

import assay.Machine;
import java.io.Serializable;

/** The sandbox knows no zone with an offset, so calendars and formats only carry one along for its name. */
public abstract class TimeZone implements Serializable, Cloneable {
    private final String id;

    private TimeZone(String id) { this.id = id; }

    public static TimeZone getDefault() { return getTimeZone("UTC"); }

    public static TimeZone getTimeZone(String id) {
        if (!id.equals("UTC") && !id.equals("GMT")) throw Machine.unsupported("the time zone " + id);
        return new Universal(id);
    }

    public static void setDefault(TimeZone zone) {
        if (zone != null && !zone.id.equals("UTC"))
            throw Machine.unsupported("a default time zone other than UTC");
    }

    public String getID() { return id; }

    public int getOffset(long moment) { return 0; }

    public int getDSTSavings() { return 0; }

    public abstract int getOffset(int era, int year, int month, int day, int weekday, int millis);
    public abstract int getRawOffset();
    public abstract boolean useDaylightTime();
    public abstract boolean inDaylightTime(Date date);

    public Object clone() { return new Universal(id); }

    private static final class Universal extends TimeZone {
        Universal(String id) { super(id); }

        public int getOffset(int era, int year, int month, int day, int weekday, int millis) { return 0; }

        public int getRawOffset() { return 0; }

        public boolean useDaylightTime() { return false; }

        public boolean inDaylightTime(Date date) { return false; }

        public boolean equals(Object other) {
            return other instanceof Universal zone && getID().equals(zone.getID());
        }

        public int hashCode() { return 0; }

        public String toString() {
            return "sun.util.calendar.ZoneInfo[id=\"" + getID()
                    + "\",offset=0,dstSavings=0,useDaylight=false,transitions=0,lastRule=null]";
        }
    }
}
