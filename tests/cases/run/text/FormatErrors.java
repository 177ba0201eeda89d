public class FormatErrors {
    public static void main(String[] args) {
        for (String format : new String[] {
                     "%f", "%s %s", "%", "%q", "%.f", "%-d", "%.2d", "%,x", "%--5d", "%-05d", "%5n", "%<d"}) {
            printFailure(() -> String.format(format, 1));
        }
        printFailure(() -> String.format("%d", 1.5));
        printFailure(() -> String.format("%c", "text"));
        printFailure(() -> String.format("%c", -1));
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
