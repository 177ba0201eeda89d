package java.util;

import assay.Machine;
import assay.TimeParts;
import java.time.LocalDate;

/**
 * Turns a moment into the fields of a Gregorian calendar in UTC, and back. Days are counted from the first of
 * January 1970. Where the fields that have been set disagree, the latest ones decide, as Calendar's
 * documentation says, so each field carries the order in which it was set.
 */
final class CalendarFields {
    static final long DAY = 86_400_000;
    private static final int UNSET = 0, COMPUTED = 1;

    final int[] values;
    private final int[] orders;
    private int lastOrder = COMPUTED;
    int firstDayOfWeek = Calendar.SUNDAY;
    int daysInFirstWeek = 1;

    CalendarFields() {
        values = new int[Calendar.FIELD_COUNT];
        orders = new int[Calendar.FIELD_COUNT];
    }

    CalendarFields(CalendarFields original) {
        values = original.values.clone();
        orders = original.orders.clone();
        lastOrder = original.lastOrder;
        firstDayOfWeek = original.firstDayOfWeek;
        daysInFirstWeek = original.daysInFirstWeek;
    }

    static String nameOf(int field) {
        String names = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
                + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET "
                + "DST_OFFSET";
        return names.split(" ")[field];
    }

    /** The month counts from 0, and may lie outside the year. */
    static long firstDayOf(long year, long month) {
        year += Math.floorDiv(month, 12);
        if (year <= 1582 || year > 9999) throw Machine.unsupported("a date outside the years 1583 to 9999");
        return LocalDate.of((int) year, Math.floorMod(month, 12) + 1, 1).toEpochDay();
    }

    static int weekdayOf(long day) { return Math.floorMod(day + 4, 7) + 1; }

    /** The start of the first week of the month or year that begins on this day. */
    long firstWeekFrom(long day) {
        int daysBefore = Math.floorMod(weekdayOf(day) - firstDayOfWeek, 7);
        return day - daysBefore + (7 - daysBefore >= daysInFirstWeek ? 0 : 7);
    }

    int weekOf(long day, long firstDay) { return (int) Math.floorDiv(day - firstWeekFrom(firstDay), 7) + 1; }

    void set(int field, int value) {
        values[field] = value;
        orders[field] = ++lastOrder;
    }

    /** For a value that follows from others, and so must not outrank them. */
    void setDerived(int field, int value) {
        values[field] = value;
        orders[field] = COMPUTED;
    }

    void clear(int field) { values[field] = orders[field] = UNSET; }

    boolean isSet(int field) { return orders[field] != UNSET; }

    boolean isSetByProgram(int field) { return orders[field] > COMPUTED; }

    void markComputed() { Arrays.fill(orders, COMPUTED); }

    /** Changes the values, and leaves their orders. */
    void fillFrom(long millis) {
        TimeParts parts = TimeParts.ofMillis(millis);
        LocalDate date = parts.date;
        long day = Math.floorDiv(millis, DAY);
        values[Calendar.ERA] = GregorianCalendar.AD;
        values[Calendar.YEAR] = date.getYear();
        values[Calendar.MONTH] = date.getMonthValue() - 1;
        values[Calendar.WEEK_OF_YEAR] = weekOfYear(date, day);
        values[Calendar.WEEK_OF_MONTH] = weekOf(day, day - date.getDayOfMonth() + 1);
        values[Calendar.DATE] = date.getDayOfMonth();
        values[Calendar.DAY_OF_YEAR] = date.getDayOfYear();
        values[Calendar.DAY_OF_WEEK] = weekdayOf(day);
        values[Calendar.DAY_OF_WEEK_IN_MONTH] = (date.getDayOfMonth() + 6) / 7;
        values[Calendar.AM_PM] = parts.time.getHour() / 12;
        values[Calendar.HOUR] = parts.time.getHour() % 12;
        values[Calendar.HOUR_OF_DAY] = parts.time.getHour();
        values[Calendar.MINUTE] = parts.time.getMinute();
        values[Calendar.SECOND] = parts.time.getSecond();
        values[Calendar.MILLISECOND] = Math.floorMod(millis, 1000);
        values[Calendar.ZONE_OFFSET] = values[Calendar.DST_OFFSET] = 0;
    }

    /** The days at either end of a year may belong to a week of the year beside it. */
    private int weekOfYear(LocalDate date, long day) {
        long start = day - date.getDayOfYear() + 1;
        if (day >= firstWeekFrom(start + date.lengthOfYear())) return 1;
        return weekOf(day, day >= firstWeekFrom(start) ? start : firstDayOf(date.getYear() - 1, 0));
    }

    long toMillis() {
        if (isSet(Calendar.ERA) && values[Calendar.ERA] != GregorianCalendar.AD
                || values[Calendar.ZONE_OFFSET] != 0 || values[Calendar.DST_OFFSET] != 0)
            throw Machine.unsupported("setting the era or the offset of a Calendar");
        long seconds = (hour() * 60 + values[Calendar.MINUTE]) * 60 + values[Calendar.SECOND];
        return day() * DAY + seconds * 1000 + values[Calendar.MILLISECOND];
    }

    private long hour() {
        int ofDay = orders[Calendar.HOUR_OF_DAY], ofHalf = orderOfBoth(Calendar.HOUR, Calendar.AM_PM);
        if (ofDay == UNSET && ofHalf == UNSET) ofHalf = orderOfEither(Calendar.HOUR, Calendar.AM_PM);
        return ofDay >= ofHalf ? values[Calendar.HOUR_OF_DAY]
                               : values[Calendar.HOUR] + 12L * values[Calendar.AM_PM];
    }

    private int orderOfEither(int first, int second) { return Math.max(orders[first], orders[second]); }

    private int orderOfBoth(int first, int second) {
        return isSet(first) && isSet(second) ? orderOfEither(first, second) : UNSET;
    }

    private long day() {
        int year = isSet(Calendar.YEAR) ? values[Calendar.YEAR] : 1970, month = values[Calendar.MONTH];
        int field = decidingField(), value = values[field];
        switch (field) {
            case Calendar.DATE: return firstDayOf(year, month) + (isSet(field) ? value - 1L : 0);
            case Calendar.DAY_OF_YEAR: return firstDayOf(year, 0) + value - 1;
            case Calendar.WEEK_OF_MONTH:
                return weekdayFrom(firstWeekFrom(firstDayOf(year, month))) + 7 * (value - 1L);
            case Calendar.WEEK_OF_YEAR:
                return weekdayFrom(firstWeekFrom(firstDayOf(year, 0))) + 7 * (value - 1L);
            default:
                if (value < 0) return weekdayFrom(firstDayOf(year, month + 1L)) + 7L * value;
                return weekdayFrom(firstDayOf(year, month)) + (isSet(field) ? 7 * (value - 1L) : 0);
        }
    }

    /** The first day from this one on that has the wanted day of the week. */
    private long weekdayFrom(long day) {
        int weekday = isSet(Calendar.DAY_OF_WEEK) ? values[Calendar.DAY_OF_WEEK] : firstDayOfWeek;
        if (weekday < Calendar.SUNDAY || weekday > Calendar.SATURDAY)
            throw Machine.unsupported("a day of the week outside 1 to 7");
        return day + Math.floorMod(weekday - weekdayOf(day), 7);
    }

    /**
     * Which field names the day. One that counts weeks needs the day of the week, unless nothing else is
     * set.
     */
    private int decidingField() {
        int[] weeks = {Calendar.WEEK_OF_MONTH, Calendar.DAY_OF_WEEK_IN_MONTH, Calendar.WEEK_OF_YEAR};
        int best =
                orders[Calendar.DATE] >= orders[Calendar.DAY_OF_YEAR] ? Calendar.DATE : Calendar.DAY_OF_YEAR;
        int latestWeek = weeks[0];
        for (int field : weeks) {
            if (orders[field] > orders[latestWeek]) latestWeek = field;
        }
        if (orderOfBoth(latestWeek, Calendar.DAY_OF_WEEK) > orders[best]) return latestWeek;
        if (isSet(best)) return best;
        if (isSet(latestWeek)) return latestWeek;
        return isSet(Calendar.DAY_OF_WEEK) ? Calendar.DAY_OF_WEEK_IN_MONTH : Calendar.DATE;
    }
}
