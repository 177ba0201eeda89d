import java.util.*;
import java.util.function.Supplier;

public class ScannerTokens {
    static String outcome(Supplier<Object> action) {
        try {
            return String.valueOf(action.get());
        } catch (RuntimeException error) {
            return error.getClass().getSimpleName() + ": " + error.getMessage();
        }
    }

    public static void main(String[] arguments) {
        for (String token : "+7 1,234 1,23 200 99999999999 .5 5. 1e2 1f NaN -Infinity TRUE".split(" ")) {
            System.out.println(token + " | " + outcome(() -> new Scanner(token).nextByte()) + " | "
                    + outcome(() -> new Scanner(token).nextInt()) + " | "
                    + outcome(() -> new Scanner(token).nextDouble()) + " | "
                    + new Scanner(token).hasNextBoolean());
        }
        System.out.println(new Scanner("ff").nextInt(16) + " " + new Scanner("101").useRadix(2).nextLong());
        System.out.println(new Scanner("123456789012345678901234567890").nextBigInteger() + " "
                + new Scanner("1.50").nextBigDecimal());
        System.out.println(outcome(() -> new Scanner(" \n").next()));
        for (String delimiter : new String[] {",", "\\s*,\\s*", "", "\\A", "\\Z", "[,\n]"}) {
            System.out.println(new Scanner(",a, b,,c\n").useDelimiter(delimiter).tokens().toList());
        }
        Scanner lines = new Scanner("one\r\ntwo\r\rlast");
        while (lines.hasNextLine()) System.out.println("[" + lines.nextLine() + "]");

        Scanner search = new Scanner("1 fish 2 fish\nred fish");
        System.out.println(search.findInLine("(\\d) fish (\\d)") + " " + search.match().group(2) + " "
                + search.findInLine("red"));
        System.out.println(search.skip("\\s*fish").hasNext("r.d") + " " + outcome(() -> search.next("blue")));
        System.out.println(search.findWithinHorizon("fish", 5) + " " + search.findWithinHorizon("fish", 0));
        System.out.println(new Scanner("text"));
    }
}
