import java.util.Formatter;
import java.util.Locale;

public class Formatters {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        Formatter formatter = new Formatter(text, Locale.UK);
        System.out.println(formatter.format("%d,", 1).format("%s", "two") + " " + formatter.locale());
        printFailure(() -> formatter.format(" kept %d", "lost"));
        System.out.println(text);
        formatter.close();
        printFailure(() -> formatter.format("late"));
        System.out.println(Locale.of("EN", "us").equals(Locale.US) + " " + Locale.GERMANY + " "
                + Locale.US.hashCode() + " "
                + "i".toUpperCase(Locale.ROOT));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
