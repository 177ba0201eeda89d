import java.text.NumberFormat;
import java.text.ParseException;
import java.util.Locale;

public class NumberFormats {
    public static void main(String[] args) throws Exception {
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(-1234.5) + " "
                + NumberFormat.getCurrencyInstance(Locale.UK).format(3));
        System.out.println(NumberFormat.getPercentInstance().format(0.256) + " "
                + NumberFormat.getIntegerInstance().format(2500.5));
        NumberFormat format = NumberFormat.getInstance();
        System.out.println(format.format(1234.56789));
        format.setMinimumFractionDigits(5);
        format.setGroupingUsed(false);
        System.out.println(format.format(1234.5) + " " + format.getMaximumFractionDigits());
        System.out.println(NumberFormat.getInstance().parse("1,234.00 m") + " " + format.parse("-1.5E-1")
                + " " + NumberFormat.getPercentInstance().parse("25%"));
        try {
            format.parse("none");
        } catch (ParseException failure) {
            System.out.println(failure + " " + failure.getErrorOffset());
        }
    }
}
