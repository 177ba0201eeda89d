import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

public class DecimalFormats {
    public static void main(String[] args) {
        for (String pattern : new String[] {"0.00", "#.##", "#.00", "#", "000", "$#,##0.00;(#)", "0.0%",
                     "0.00E0", "##0.#E00", "'#'0 kg"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            for (double number : new double[] {0, 0.125, 0.135, 2.5, -0.001, -1234567.895})
                System.out.print(format.format(number) + " | ");
            System.out.println(format.format(Long.MAX_VALUE));
        }
        DecimalFormat tenths = new DecimalFormat("0.0");
        for (RoundingMode mode : new RoundingMode[] {
                     RoundingMode.HALF_UP, RoundingMode.HALF_DOWN, RoundingMode.CEILING, RoundingMode.DOWN}) {
            tenths.setRoundingMode(mode);
            System.out.println(tenths.format(0.25) + " " + tenths.format(0.15) + " " + tenths.format(-1.99)
                    + " " + tenths.format(0.001));
        }
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.US);
        symbols.setDecimalSeparator(',');
        symbols.setGroupingSeparator('.');
        System.out.println(new DecimalFormat("#,##0.00", symbols).format(1234.5));
        printFailure(() -> new DecimalFormat("0.0.0"));
        printFailure(() -> new DecimalFormat("0.#0"));
        printFailure(() -> new DecimalFormat("0#"));
        printFailure(() -> tenths.format("text"));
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
