package java.util;

import assay.Machine;
import java.time.Year;

public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    private static final int HOUR_MILLIS = 3_600_000;
    /** The day after the last of the Julian calendar, 15 October 1582. */
    private static final long FIRST_GREGORIAN_DAY = -141_427;

    public GregorianCalendar() { this(TimeZone.getDefault()); }

    public GregorianCalendar(TimeZone zone) { this(zone, Locale.getDefault()); }

    public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(Objects.requireNonNull(zone), locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(TimeZone.getDefault(), Locale.getDefault());
        boolean isAfternoon = hour >= 12 && hour < 24;
        state.setDerived(AM_PM, isAfternoon ? PM : AM);
        state.setDerived(HOUR, isAfternoon ? hour - 12 : hour);
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) { return year <= 1582 ? year % 4 == 0 : Year.isLeap(year); }

    public void add(int field, int amount) {
        if (!startChange(field, amount)) return;
        if (field == YEAR || field == MONTH) {
            moveToMonth(get(YEAR) * 12L + get(MONTH) + (field == YEAR ? 12L : 1L) * amount);
        } else {
            setTimeInMillis(getTimeInMillis() + millisIn(field) * amount);
        }
    }

    private boolean startChange(int field, int amount) {
        if (amount == 0) return false;
        if (field < 0 || field >= ZONE_OFFSET) throw new IllegalArgumentException();
        if (field == ERA) throw Machine.unsupported("changing the era of a Calendar");
        complete();
        return true;
    }

    private static long millisIn(int field) {
        return switch (field) {
            case MILLISECOND -> 1;
            case SECOND -> 1000;
            case MINUTE -> 60_000;
            case HOUR, HOUR_OF_DAY -> HOUR_MILLIS;
            case AM_PM -> 12 * HOUR_MILLIS;
            case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> CalendarFields.DAY;
            default -> 7 * CalendarFields.DAY;
        };
    }

    /** Months count from the year 0. The day is kept, unless the month is too short for it. */
    private void moveToMonth(long month) {
        int length = (int) (CalendarFields.firstDayOf(0, month + 1) - CalendarFields.firstDayOf(0, month));
        int[] values = state.values;
        if (values[YEAR] != month / 12) set(YEAR, (int) (month / 12));
        if (values[MONTH] != month % 12) set(MONTH, (int) (month % 12));
        if (values[DATE] > length) set(DATE, length);
    }

    public void roll(int field, boolean goesUp) { roll(field, goesUp ? 1 : -1);
        }

        void rollBy(int field, int amount) {
            if (!startChange(field, amount)) return;
            if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH)
                throw Machine.unsupported("rolling a Calendar by weeks");
            int value = get(field), least = getMinimum(field), most = getActualMaximum(field);
            if (field == DAY_OF_WEEK) {
                value = Math.floorMod(value - getFirstDayOfWeek(), 7) + 1;
            } else if (field == DAY_OF_WEEK_IN_MONTH) {
                most = value + (getActualMaximum(DATE) - get(DATE)) / 7;
            }
            long rolled = least + Math.floorMod((long) value - least + amount, most - least + 1L);
            if (field == MONTH) {
                moveToMonth(get(YEAR) * 12L + rolled);
            } else if (field == YEAR || field == DATE || field == DAY_OF_YEAR || field >= MINUTE
                    || field == AM_PM) {
                set(field, (int) rolled);
            } else {
                setTimeInMillis(getTimeInMillis() + (rolled - value) * millisIn(field));
                hasRolledWeekday = field == DAY_OF_WEEK || field == DAY_OF_WEEK_IN_MONTH;
            }
        }

        public int getMinimum(int field) {
            int[] least = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
            return least[field];
        }

        public int getGreatestMinimum(int field) { return getMinimum(field); }

        public int getMaximum(int field) {
            int[] most = {1, 292_278_994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS,
                    2 * HOUR_MILLIS};
            return most[field];
        }

        public int getLeastMaximum(int field) {
            if (field == DATE) return 28;
            if (field != MONTH && field != DAY_OF_WEEK && (field < AM_PM || field > MILLISECOND))
                throw Machine.unsupported("the least maximum of this field of a Calendar");
            return getMaximum(field);
        }

        int actualBound(int field, boolean isUpper) {
            if (!isUpper) return getMinimum(field);
            if (field <= MONTH && field != YEAR || field == DAY_OF_WEEK || field >= AM_PM)
                return getMaximum(field);
            Calendar copy = (Calendar) clone();
            copy.setLenient(true);
            int year = copy.get(YEAR), month = copy.get(MONTH);
            boolean isInYear = field == DAY_OF_YEAR || field == WEEK_OF_YEAR;
            long first = CalendarFields.firstDayOf(year, isInYear ? 0 : month);
            long end = CalendarFields.firstDayOf(year, isInYear ? 12 : month + 1);
            switch (field) {
                case YEAR: return getMaximum(YEAR) - (passesLastMoment(copy) ? 1 : 0);
                case WEEK_OF_YEAR: return state.weekOf(state.firstWeekFrom(end) - 1, first);
                case WEEK_OF_MONTH: return state.weekOf(end - 1, first);
                case DAY_OF_WEEK_IN_MONTH: return (int) (end - first - (copy.get(DATE) - 1) % 7 + 6) / 7;
                default: return (int) (end - first);
            }
        }

        /** The last moment that a long can hold is 17 August, the 229th day of its year, at 07:12:55.807. */
        private static boolean passesLastMoment(Calendar calendar) {
            long sinceNewYear = calendar.getTimeInMillis()
                    - CalendarFields.firstDayOf(calendar.get(YEAR), 0) * CalendarFields.DAY;
            return sinceNewYear > 228 * CalendarFields.DAY + Long.MAX_VALUE % CalendarFields.DAY;
        }

        public int hashCode() { return super.hashCode() ^ (int) (FIRST_GREGORIAN_DAY + 719_163); }
    }
