public class NextDate {
    /** The day after a date from 1812 to 2100, as year-month-day. */
    static String next(int year, int month, int day) {
        if (year < 1812 || year > 2100 || month < 1 || month > 12) {
            throw new IllegalArgumentException("no such month");
        }
        int length = 31;
        if (month == 4 || month == 6 || month == 9 || month == 11) {
            length = 30;
        } else if (month == 2) {
            length = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        }
        if (day < 1 || day > length) {
            throw new IllegalArgumentException("no such day");
        }
        if (day < length) {
            day++;
        } else if (month < 12) {
            day = 1;
            month++;
        } else {
            day = 1;
            month = 1;
            year++;
        }
        return year + "-" + month + "-" + day;
    }
}
