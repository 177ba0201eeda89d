import java.time.*;
import java.time.chrono.*;
import java.time.format.TextStyle;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class Arithmetic {
    static final Random RANDOM = new Random(1);

    public static void main(String[] args) {
        for (int round = 0; round < 40; round++) {
            LocalDateTime start = moment(round % 4 == 0 ? 5_000_000 : 800), end = moment(800);
            dates(start.toLocalDate(), end.toLocalDate());
            times(start, end);
            spans(Duration.ofSeconds(RANDOM.nextInt() >> round, RANDOM.nextInt(3) * 250_000_001L));
        }
        int history = 0;
        for (int round = 0; round < 5000; round++) {
            LocalDateTime start = moment(100), end = moment(100);
            history = 31 * history
                    + (Period.between(start.toLocalDate(), end.toLocalDate()) + " "
                            + start.until(end, ChronoUnit.MONTHS) + ChronoUnit.DAYS.between(start, end))
                              .hashCode();
        }
        System.out.println(history);
        for (ChronoUnit unit : ChronoUnit.values())
            if (unit != ChronoUnit.ERAS) units(unit);
        for (TimeUnit unit : TimeUnit.values())
            show(()
                            -> unit.toMillis(-123_456_789),
                    ()
                            -> unit.toNanos(Long.MAX_VALUE / 9),
                    ()
                            -> unit.toHours(500),
                    unit::toChronoUnit, () -> unit.convert(Duration.ofMillis(-90_500)));
        for (int[] date : new int[][] {{2023, 2, 29}, {2024, 2, 30}, {2024, 4, 31}, {2024, 13, 0},
                     {2024, 1, 32}, {2024, 1, 0}, {1_000_000_000, 0, 1}})
            show(() -> LocalDate.of(date[0], date[1], date[2]));
        show(()
                        -> LocalTime.of(24, 60),
                () -> LocalTime.of(1, 60), () -> Month.of(13), () -> DayOfWeek.of(0));
        show(()
                        -> LocalDate.ofYearDay(2023, 366),
                ()
                        -> LocalDate.ofYearDay(2023, 0),
                () -> LocalDate.MIN.minusDays(1), () -> LocalDateTime.MIN, () -> LocalDate.MAX.plusMonths(1));
        show(()
                        -> Duration.between(LocalDate.EPOCH, LocalDate.MAX),
                ()
                        -> LocalTime.NOON.plus(Period.ofYears(1)),
                () -> LocalDate.EPOCH.plus(Duration.ofDays(1)), () -> Duration.ZERO.dividedBy(0));
        show(()
                        -> Month.MAY.minus(17).getDisplayName(TextStyle.SHORT, Locale.US),
                ()
                        -> DayOfWeek.MONDAY.plus(-9).getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                ()
                        -> Month.MARCH.firstDayOfYear(true),
                () -> Year.isLeap(1900), () -> Year.of(2024).atDay(60), () -> Year.now().getValue() > 2000);
    }

    static LocalDateTime moment(int range) {
        LocalTime time = LocalTime.ofSecondOfDay(RANDOM.nextInt(2880) * 30)
                                 .withNano(RANDOM.nextInt(2) * RANDOM.nextInt(9) * 12_500_000);
        return LocalDate.of(2024, Month.FEBRUARY, 29).plusDays(RANDOM.nextInt(-range, range)).atTime(time);
    }

    static void dates(LocalDate start, LocalDate end) {
        Period period = start.until(end);
        TemporalAmount amount = period;
        ChronoLocalDate general = start;
        show(()
                        -> start,
                start::hashCode, start::getDayOfWeek, start::getDayOfYear, start::toEpochDay,
                start::lengthOfMonth,
                ()
                        -> start.compareTo(end),
                ()
                        -> general.compareTo(end),
                ()
                        -> start.isBefore(end),
                ()
                        -> start.minusMonths(13).withYear(2023),
                ()
                        -> period,
                period::hashCode, () -> period.plusMonths(30).normalized(), () -> end.minus(amount));
    }

    static void times(LocalDateTime start, LocalDateTime end) {
        ChronoLocalDateTime<LocalDate> general = end;
        show(()
                        -> start,
                start::hashCode,
                ()
                        -> start.compareTo(general),
                ()
                        -> start.minusHours(1000),
                ()
                        -> start.toLocalTime().plusMinutes(-5000),
                ()
                        -> start.toLocalTime().compareTo(end.toLocalTime()),
                ()
                        -> Duration.between(start, end),
                ()
                        -> Duration.between(start.toLocalTime(), end.toLocalTime()),
                () -> end.truncatedTo(ChronoUnit.HOURS));
    }

    static void spans(Duration span) {
        Instant instant = Instant.EPOCH.plus(span);
        show(()
                        -> span,
                span::hashCode, span::toMillis, span::toMinutes, span::toSecondsPart, span::toDays,
                span::negated,
                ()
                        -> span.dividedBy(7),
                ()
                        -> span.compareTo(Duration.ZERO),
                ()
                        -> instant,
                instant::toEpochMilli, instant::hashCode,
                ()
                        -> instant.compareTo(Instant.EPOCH),
                ()
                        -> ChronoUnit.MILLIS.between(instant, Instant.EPOCH),
                () -> Duration.between(instant, Instant.EPOCH));
    }

    static void units(TemporalUnit unit) {
        show(() -> unit, unit::getDuration, unit::isDateBased, () -> Duration.of(-7, unit));
        LocalDateTime moment = LocalDateTime.of(2020, 1, 31, 23, 5, 7);
        for (Temporal value :
                List.of(moment, moment.toLocalDate(), moment.toLocalTime(), Instant.EPOCH, Year.of(2020)))
            show(()
                            -> value.isSupported(unit),
                    () -> value.minus(13, unit), () -> unit.between(value, value.plus(13, unit)));
    }

    interface Call {
        Object run() throws Exception;
    }

    static void show(Call... calls) {
        StringJoiner line = new StringJoiner(" | ");
        for (Call call : calls) {
            try {
                line.add(String.valueOf(call.run()));
            } catch (Exception failure) {
                line.add(failure.toString());
            }
        }
        System.out.println(line);
    }
}
