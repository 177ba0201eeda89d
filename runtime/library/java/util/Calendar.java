package java.util;

import assay.LocaleRules;
import assay.Machine;
import assay.TimeRules;
import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.Month;
import java.time.format.TextStyle;

/** Holds a moment and its fields. Setting a field only notes it, and the moment is worked out when needed. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
                            DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8,
                            AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13,
                            MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6,
                            SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6,
                            AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11,
                            UNDECIMBER = 12;
    public static final int AM = 0, PM = 1;
    public static final int ALL_STYLES = 0, SHORT = 1, LONG = 2, SHORT_FORMAT = 1, LONG_FORMAT = 2,
                            SHORT_STANDALONE = 0x8001, LONG_STANDALONE = 0x8002;

    CalendarFields state = new CalendarFields();
    /**
     * Until a field is read, the JDK combines such a roll with later changes in ways that are not specified.
     */
    boolean hasRolledWeekday;
    private TimeZone zone;
    private long millis;
    private boolean isLenient = true;
    /** Whether the moment is known, and whether all fields have been worked out from it. */
    private boolean hasMoment, isComplete;
    /** Whether no moment has been known since the calendar was made or cleared. */
    private boolean isFresh = true;

    Calendar(TimeZone zone, Locale locale) {
        LocaleRules.requireAmericanDates(locale);
        this.zone = zone;
    }

    public static Calendar getInstance() { return new GregorianCalendar(); }

    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }

    public static Calendar getInstance(Locale locale) { return new GregorianCalendar(locale); }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return new GregorianCalendar(zone, locale);
    }

    public abstract void add(int field, int amount);
    public abstract void roll(int field, boolean goesUp);
    public abstract int getMinimum(int field);
    public abstract int getMaximum(int field);
    public abstract int getGreatestMinimum(int field);
    public abstract int getLeastMaximum(int field);

    abstract void rollBy(int field, int amount);
    abstract int actualBound(int field, boolean isUpper);

    public void roll(int field, int amount) { rollBy(field, amount); }

    public int getActualMinimum(int field) { return actualBound(field, false); }

    public int getActualMaximum(int field) { return actualBound(field, true); }

    public String getCalendarType() { return "gregory"; }

    public final Date getTime() { return new Date(getTimeInMillis()); }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }

    public long getTimeInMillis() {
        if (hasMoment) return millis;
        millis = isLenient ? state.toMillis() : strictMoment();
        hasMoment = true;
        isFresh = false;
        return millis;
    }

    /** Each field that the program set must be in range, and must come out as it was set. */
    private long strictMoment() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            int value = state.values[field];
            if (state.isSetByProgram(field) && (value < getMinimum(field) || value > getMaximum(field)))
                throw new IllegalArgumentException(CalendarFields.nameOf(field));
        }
        long moment = state.toMillis();
        CalendarFields result = new CalendarFields(state);
        result.fillFrom(moment);
        for (int field = 0; field < FIELD_COUNT; field++) {
            if (state.isSetByProgram(field) && state.values[field] != result.values[field])
                throw new IllegalArgumentException(CalendarFields.nameOf(field) + ": " + state.values[field]
                        + " -> " + result.values[field]);
        }
        return moment;
    }

    public void setTimeInMillis(long moment) {
        if (isComplete && moment == millis) return;
        millis = moment;
        hasMoment = true;
        isComplete = isFresh = false;
        complete();
    }

    protected void complete() {
        hasRolledWeekday = false;
        if (isComplete) return;
        state.fillFrom(getTimeInMillis());
        state.markComputed();
        isComplete = true;
    }

    public int get(int field) {
        complete();
        return state.values[field];
    }

    public void set(int field, int value) {
        requireNoPendingRoll();
        if (hasMoment) complete();
        state.set(field, value);
        hasMoment = isComplete = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        for (int field = 0; field < FIELD_COUNT; field++) state.clear(field);
        hasMoment = isComplete = false;
        isFresh = true;
        hasRolledWeekday = false;
    }

    public final void clear(int field) {
        requireNoPendingRoll();
        if (field == DATE && !isFresh) throw Machine.unsupported("clearing only the day of a Calendar");
        if (field >= MINUTE && hasMoment) complete();
        requireKnownFields();
        state.clear(field);
        hasMoment = isComplete = false;
    }

    public final boolean isSet(int field) {
        requireKnownFields();
        return state.isSet(field);
    }

    private void requireNoPendingRoll() {
        if (hasRolledWeekday) throw Machine.unsupported("changing a Calendar just after rolling its weekday");
    }

    /** When the JDK is asked only for the moment, it fills in some fields, and which is not specified. */
    private void requireKnownFields() {
        if (hasMoment && !isComplete || hasRolledWeekday)
            throw Machine.unsupported("the state of a partly computed Calendar");
    }

    public void setLenient(boolean isLenient) { this.isLenient = isLenient; }

    public boolean isLenient() { return isLenient; }

    public TimeZone getTimeZone() { return zone; }

    public void setTimeZone(TimeZone zone) { this.zone = Objects.requireNonNull(zone); }

    public int getFirstDayOfWeek() { return state.firstDayOfWeek; }

    public int getMinimalDaysInFirstWeek() { return state.daysInFirstWeek; }

    public void setFirstDayOfWeek(int day) { setWeekRules(day, state.daysInFirstWeek); }

    public void setMinimalDaysInFirstWeek(int count) { setWeekRules(state.firstDayOfWeek, count); }

    private void setWeekRules(int firstDay, int daysInFirstWeek) {
        if (firstDay == state.firstDayOfWeek && daysInFirstWeek == state.daysInFirstWeek) return;
        requireNoPendingRoll();
        if (firstDay < SUNDAY || firstDay > SATURDAY || daysInFirstWeek < 1 || daysInFirstWeek > 7)
            throw Machine.unsupported("a rule for weeks outside 1 to 7");
        state.firstDayOfWeek = firstDay;
        state.daysInFirstWeek = daysInFirstWeek;
        if (isFresh) return;
        CalendarFields weeks = new CalendarFields(state);
        weeks.fillFrom(hasMoment ? millis : state.toMillis());
        if (!state.isSetByProgram(WEEK_OF_MONTH)) state.values[WEEK_OF_MONTH] = weeks.values[WEEK_OF_MONTH];
        if (!state.isSetByProgram(WEEK_OF_YEAR)) state.values[WEEK_OF_YEAR] = weeks.values[WEEK_OF_YEAR];
    }

    public String getDisplayName(int field, int style, Locale locale) {
        LocaleRules.requireAmericanDates(locale);
        int width = style & ~(LONG_STANDALONE - LONG);
        if (width != SHORT && width != LONG || field <= ERA || field >= FIELD_COUNT)
            throw Machine.unsupported("this field or style in Calendar.getDisplayName");
        TextStyle length = width == LONG ? TextStyle.FULL : TextStyle.SHORT;
        if (field == MONTH) return TimeRules.nameOf(Month.of(get(MONTH) + 1), length);
        if (field == DAY_OF_WEEK) return TimeRules.nameOf(DayOfWeek.SATURDAY.plus(get(DAY_OF_WEEK)), length);
        return field != AM_PM ? null : get(AM_PM) == AM ? "AM" : "PM";
    }

    /** The moment, found leniently and with no change to the calendar. */
    private long peek() { return hasMoment ? millis : state.toMillis(); }

    public int compareTo(Calendar other) { return Long.compare(peek(), other.peek()); }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Calendar same && peek() == same.peek() && isLenient == same.isLenient
                && state.firstDayOfWeek == same.state.firstDayOfWeek
                && state.daysInFirstWeek == same.state.daysInFirstWeek && zone.equals(same.zone);
    }

    public int hashCode() {
        return Long.hashCode(peek())
                ^ ((isLenient ? 1 : 0) | state.firstDayOfWeek << 1 | state.daysInFirstWeek << 4);
    }

    public Object clone() {
        Calendar copy = (Calendar) Machine.copyOf(this);
        copy.state = new CalendarFields(state);
        return copy;
    }

    public String toString() {
        requireKnownFields();
        StringBuilder text = new StringBuilder(getClass().getName() + "[time=" + (hasMoment ? millis : "?")
                + ",areFieldsSet=" + isComplete + ",areAllFieldsSet=" + wasComplete()
                + ",lenient=" + isLenient + ",zone=" + zone + ",firstDayOfWeek=" + state.firstDayOfWeek
                + ",minimalDaysInFirstWeek=" + state.daysInFirstWeek);
        for (int field = 0; field < FIELD_COUNT; field++)
            text.append("," + CalendarFields.nameOf(field) + "="
                    + (state.isSet(field) ? state.values[field] : "?"));
        return text + "]";
    }

    private boolean wasComplete() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            if (!state.isSet(field)) return false;
        }
        return !isFresh;
    }
}
