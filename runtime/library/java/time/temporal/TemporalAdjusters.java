package java.time.temporal;

import assay.TimeParts;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Objects;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> change) {
        Objects.requireNonNull(change, "dateBasedAdjuster");
        return value -> TimeParts.withDate(value, change);
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1));
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth()));
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1));
    }

    public static TemporalAdjuster firstDayOfYear() { return ofDateAdjuster(date -> date.withDayOfYear(1)); }

    public static TemporalAdjuster lastDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(date.lengthOfYear()));
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1).plusYears(1));
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

    public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
        Objects.requireNonNull(day, "dayOfWeek");
        return ofDateAdjuster(date
                -> ordinal >= 0
                        ? seek(date.withDayOfMonth(1), day, 1).plusWeeks(ordinal - 1L)
                        : seek(date.withDayOfMonth(date.lengthOfMonth()), day, -1).plusWeeks(ordinal + 1L));
    }

    public static TemporalAdjuster next(DayOfWeek day) { return seeking(day, 1, 1); }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return seeking(day, 1, 0); }

    public static TemporalAdjuster previous(DayOfWeek day) { return seeking(day, -1, 1); }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return seeking(day, -1, 0); }

    private static TemporalAdjuster seeking(DayOfWeek day, int direction, int skipped) {
        Objects.requireNonNull(day);
        return ofDateAdjuster(date -> seek(date.plusDays(direction * skipped), day, direction));
    }

    /** The nearest such day in the direction, which may be the start itself. */
    private static LocalDate seek(LocalDate start, DayOfWeek day, int direction) {
        int distance = Math.floorMod(direction * (day.getValue() - start.getDayOfWeek().getValue()), 7);
        return start.plusDays(direction * distance);
    }
}
