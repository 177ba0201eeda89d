package java.text;

import java.util.Date;
import java.util.Objects;

public abstract class DateFormat extends Format {
    DateFormat() {}

    public final String format(Date date) { return formatObject(Objects.requireNonNull(date)); }
}
