import java.text.SimpleDateFormat;
import java.util.*;

/**
 * Seeded sequences of calls on calendars and dates. The first rounds are printed, and the rest are hashed.
 */
public class CalendarCalls {
    static final Random random = new Random(16);
    static final StringBuilder log = new StringBuilder();

    static int between(int least, int most) { return random.nextInt(least, most + 1); }

    static int valueFor(Calendar calendar, int field) {
        if (field == Calendar.YEAR) return between(1900, 2100);
        if (field == Calendar.DAY_OF_WEEK) return between(1, 7);
        int slack = between(0, 3) == 0 ? 8 : 0;
        return between(calendar.getMinimum(field) - slack, calendar.getMaximum(field) + slack);
    }

    static Calendar start() {
        int kind = between(0, 3), year = between(1900, 2100), month = between(0, 12), day = between(0, 32);
        int hour = between(0, 25);
        log.append("start " + List.of(kind, year, month, day, hour));
        Calendar calendar = kind == 0 ? new GregorianCalendar(year, month, day)
                : kind == 1           ? new GregorianCalendar(year, month, day, hour, 30, 15)
                                      : Calendar.getInstance();
        if (kind == 2) calendar.setTimeInMillis(random.nextLong(-2_000_000_000_000L, 4_000_000_000_000L));
        if (kind == 3) calendar.clear();
        if (between(0, 2) == 0) {
            calendar.setFirstDayOfWeek(between(1, 7));
            calendar.setMinimalDaysInFirstWeek(between(1, 7));
            log.append(" weeks " + calendar.getFirstDayOfWeek() + " " + calendar.getMinimalDaysInFirstWeek());
        }
        calendar.setLenient(between(0, 4) > 0);
        log.append(" lenient " + calendar.isLenient());
        return calendar;
    }

    static void call(Calendar calendar) {
        int kind = between(0, 11), field = between(0, 1) == 0 ? between(1, 8) : between(1, 14);
        int amount = between(0, 1) == 0 ? between(-3, 3) : between(-60, 60),
            value = valueFor(calendar, field);
        log.append("; ");
        switch (kind) {
            case 0, 1, 2, 3 -> {
                log.append("set " + field + " " + value);
                calendar.set(field, value);
            }
            case 4, 5 -> {
                log.append("add " + field + " " + amount);
                calendar.add(field, field == Calendar.YEAR ? amount / 4 : amount);
        }
            case 6 -> {
                if (field == Calendar.WEEK_OF_YEAR || field == Calendar.WEEK_OF_MONTH) return;
                log.append("roll " + field + " " + amount);
                calendar.roll(field, amount);
                if (field == Calendar.DAY_OF_WEEK || field == Calendar.DAY_OF_WEEK_IN_MONTH)
                    calendar.get(field);
            }
            case 7 -> log.append("get " + field + "=").append(calendar.get(field));
            case 8 -> log.append("time=").append(calendar.getTimeInMillis());
            case 9 -> log.append("most " + field + "=").append(calendar.getActualMaximum(field));
            case 10 -> log.append("hash=").append(calendar.hashCode());
            default -> {
                log.append("get, clear " + field);
                calendar.get(field);
                if (field != Calendar.DATE) calendar.clear(field);
            }
        }
    }

    static void calendarRound() {
        Calendar calendar = start();
        try {
            for (int count = between(0, 6); count > 0; count--) call(calendar);
            log.append(" =>");
            for (int field = 0; field < Calendar.FIELD_COUNT; field++) log.append(" " + calendar.get(field));
        } catch (IllegalArgumentException refusal) {
            log.append(" " + refusal);
        }
    }

    @SuppressWarnings("deprecation")
    static void dateRound() {
        Date date = new Date(between(0, 200), between(-2, 14), between(-3, 35),
                between(0, 30), between(0, 70));
        log.append(date.clone());
        for (int count = between(0, 5); count > 0; count--) {
            int kind = between(0, 8), value = between(-3, 40);
            log.append("; " + kind + " " + value);
            switch (kind) {
                case 0 -> date.setYear(value + 80);
                case 1 -> date.setMonth(value);
                case 2 -> date.setDate(value);
                case 3 -> date.setHours(value);
                case 4 -> date.setMinutes(value * 3);
                case 5 -> date.setSeconds(value * 3);
                case 6 -> log.append("=" + date.getTime());
                case 7 -> log.append("=" + date.getDate());
                default -> log.append("=" + date.before(new Date(100, 0, 1)));
            }
        }
        log.append(" => " + List.of(date.getYear(), date.getMonth(), date.getDay(),
                date.getHours(), date.getSeconds(), date));
    }

    static void everydayUse() {
        Calendar day = new GregorianCalendar(2024, Calendar.JANUARY, 31);
        System.out.println(day);
        day.add(Calendar.MONTH, 1);
        System.out.println(day.getTime() + " " + day.get(Calendar.DAY_OF_YEAR) + "\n" + day);
        day.set(Calendar.HOUR, 3);
        System.out.println(day);
        Calendar later = (Calendar) day.clone();
        later.roll(Calendar.DATE, true);
        System.out.println(later.before(day) + " " + later.after(day) + " " + later.compareTo(day) + " "
                + day.equals(day.clone()));
        for (int field : new int[] {Calendar.MONTH, Calendar.DAY_OF_WEEK, Calendar.AM_PM, Calendar.YEAR})
            System.out.println(day.getDisplayName(field, Calendar.LONG, Locale.US) + " "
                    + day.getDisplayName(field, Calendar.SHORT_STANDALONE, Locale.ENGLISH));
                for (int field = 0; field < Calendar.FIELD_COUNT; field++)
                    System.out.print(day.getMinimum(field) + ":" + day.getGreatestMinimum(field) + ":"
                            + day.getActualMinimum(field) + ":" + day.getActualMaximum(field) + ":"
                            + day.getMaximum(field) + " ");
                GregorianCalendar rules = new GregorianCalendar(TimeZone.getTimeZone("GMT"));
                System.out.println(
                        rules.isLeapYear(1900) + " " + rules.isLeapYear(1500) + " " + rules.getTimeZone());
                SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm");
                format.setTimeZone(TimeZone.getTimeZone("UTC"));
                System.out.println(format.format(day.getTime()) + " " + day.toInstant() + " "
                        + format.getTimeZone().hashCode());
                day.clear();
                System.out.println(day + " " + day.isSet(Calendar.YEAR));
    }

    public static void main(String[] arguments) {
        everydayUse();
        int hash = 0;
        for (int round = 1; round <= 20_000; round++) {
            random.setSeed(round * 0x9E3779B97F4A7C15L);
            log.setLength(0);
            if (round % 5 == 0) {
                dateRound();
            } else {
                calendarRound();
            }
            hash = 31 * hash + log.toString().hashCode();
            if (round <= 40) System.out.println(log);
            if (round % 1000 == 0) System.out.println(round + ": " + hash);
        }
    }
}
