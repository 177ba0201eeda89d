import java.util.StringJoiner;
import java.util.StringTokenizer;

public class JoinersAndTokenizers {
    public static void main(String[] args) {
        StringJoiner joiner = new StringJoiner(", ", "[", "]");
        System.out.println(joiner + " " + joiner.length());
        System.out.println(joiner.setEmptyValue("none"));
        System.out.println(joiner.add("a").add(null).merge(new StringJoiner("-").add("b").add("c")));
        StringTokenizer words = new StringTokenizer("  one two\tthree,four ");
        System.out.println(words.countTokens() + " " + words.nextToken() + " " + words.nextToken(",") + " "
                + words.nextElement());
        printFailure(() -> words.nextToken());
        StringTokenizer symbols = new StringTokenizer("1++23", "+", true);
        while (symbols.hasMoreTokens()) System.out.println(symbols.nextToken());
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
