import static java.time.temporal.TemporalAdjusters.*;

import java.time.*;
import java.time.temporal.*;
import java.util.*;

public class Adjusters {
    public static void main(String[] arguments) {
        Random random = new Random(3);
        int hash = 0;
        for (int round = 0; round < 1000; round++) {
            LocalDate date = LocalDate.ofEpochDay(random.nextInt(-40_000, 40_000));
            DayOfWeek day = DayOfWeek.of(random.nextInt(1, 8));
            String line = date + " " + day;
            for (TemporalAdjuster adjuster : List.of(firstDayOfMonth(), lastDayOfMonth(),
                         firstDayOfNextMonth(), firstDayOfYear(), lastDayOfYear(), firstDayOfNextYear(),
                         firstInMonth(day), lastInMonth(day), dayOfWeekInMonth(random.nextInt(-6, 7), day),
                         next(day), nextOrSame(day), previous(day), previousOrSame(day), day,
                         Month.of(random.nextInt(1, 13)), Year.of(2023), LocalDate.EPOCH))
                line += " " + date.with(adjuster) + " " + date.atTime(9, 30).with(adjuster).getHour();
            hash = 31 * hash + line.hashCode();
            if (round < 5) System.out.println(line);
        }
        LocalDateTime moment = LocalDateTime.of(2024, 2, 29, 8, 0);
        System.out.println(hash + " " + moment.with(LocalTime.NOON) + " " + moment.with(LocalDateTime.MIN));
        System.out.println(moment.with(ofDateAdjuster(date -> date.plusDays(2))));
        System.out.println(moment.toLocalDate().with(value -> value.plus(3, ChronoUnit.WEEKS)));
    }
}
