package java.text;

import java.util.Date;
import java.util.Objects;
import java.util.TimeZone;

public abstract class DateFormat extends Format {
    private TimeZone zone;

    DateFormat() {}

    public TimeZone getTimeZone() { return zone == null ? TimeZone.getDefault() : zone; }

    public void setTimeZone(TimeZone zone) { this.zone = Objects.requireNonNull(zone); }

    public final String format(Date date) { return formatObject(Objects.requireNonNull(date)); }
}
