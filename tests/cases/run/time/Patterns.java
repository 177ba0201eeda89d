import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class Patterns {
    public static void main(String[] args) {
        LocalDateTime moment = LocalDateTime.of(2024, 9, 5, 0, 7, 9, 45_000_000);
        Date date = new Date(1_725_494_829_045L);
        for (String pattern : List.of("yyyy/MM/dd HH:mm:ss", "d.M.yy", "EEEE, MMMM d, y", "E MMM", "h:mm a",
                     "hh 'o''clock' ''", "H:m:s.SSS", "yyyyMMdd")) {
            DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern);
            DateFormat older = new SimpleDateFormat(pattern);
            show(()
                            -> moment.format(formatter),
                    ()
                            -> formatter.format(moment.toLocalDate()),
                    () -> moment.toLocalTime().plusHours(12).format(formatter), () -> older.format(date));
        }
        show(()
                        -> DateTimeFormatter.ofPattern("'open"),
                () -> moment.withNano(0).withSecond(0).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME));
        for (String text :
                List.of("2024-02-29", "2023-02-29", "2024-13-01", "2024-1-01", "24-01-01", "2024-01-011",
                        "2024/01/01", "", "soon", "20245-01-01", "2024-04-31", "2024-01-00", "2024-00-40"))
            show(()
                            -> LocalDate.parse(text),
                    () -> LocalDate.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd")));
        for (String text : List.of("09:30", "9:30", "23:59:59.5", "10:15:3", "25:00", "25:61", "10:15:61",
                     "10:15:30.", "10:15:"))
            show(() -> LocalTime.parse(text), () -> LocalDateTime.parse("2000-01-01t" + text));
        for (String[] pair :
                new String[][] {{"d/M/yy", "5/11/99"}, {"ddMMyyyy", "05112001"}, {"yyyyMMdd", "20011105"},
                        {"yyyyMMdd", "2001110"}, {"EEE, MMM d, yyyy", "Thu, Sep 5, 2024"},
                        {"d MMMM y", "5 september 2024"}, {"d/M/y", "45/1/2000"}})
            show(() -> LocalDate.parse(pair[1], DateTimeFormatter.ofPattern(pair[0])));
        for (String text : List.of("12:05 AM", "12:05 PM", "0:05 PM", "13:05 PM", "1:05 pm", "1:75 PM"))
            show(() -> LocalTime.parse(text, DateTimeFormatter.ofPattern("h:mm a")));
        try {
            TemporalAccessor parsed = DateTimeFormatter.ISO_LOCAL_DATE.parse("2024-1");
        } catch (DateTimeParseException failure) {
            DateTimeException general = failure;
            show(failure::getParsedString, failure::getErrorIndex,
                    () -> general instanceof UnsupportedTemporalTypeException);
        }
        show(()
                        -> date,
                date::hashCode, date::toInstant,
                () -> date.before(new Date()), () -> Date.from(Instant.EPOCH).compareTo(date), date::clone);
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
