package java.time;

/** The calendar's arithmetic. Days are counted from the first of January 1970. */
final class Gregorian {
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_FROM_YEAR_1_TO_1970 = 719_162;

    private Gregorian() {}

    static boolean isLeap(long year) { return year % (year % 100 == 0 ? 400 : 4) == 0; }

    static int monthLength(int month, boolean isLeap) {
        return daysBeforeMonth(month + 1, isLeap) - daysBeforeMonth(month, isLeap);
    }

    static int daysBeforeMonth(int month, boolean isLeap) {
        if (month <= 2) return 31 * (month - 1);
        // From March on, every five months have 153 days.
        return (isLeap ? 60 : 59) + (153 * (month - 3) + 2) / 5;
    }

    static long firstDayOf(long year) {
        long past = year - 1;
        return 365 * past + Math.floorDiv(past, 4) - Math.floorDiv(past, 100) + Math.floorDiv(past, 400)
                - DAYS_FROM_YEAR_1_TO_1970;
    }

    static int yearOf(long day) {
        long year = 1971 + Math.floorDiv(day * 400, DAYS_IN_400_YEARS);
        while (firstDayOf(year) > day) year--;
        return (int) year;
    }
}
