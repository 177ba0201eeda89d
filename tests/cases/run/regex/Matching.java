import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.*;

public class Matching {
    static void show(Supplier<Object> action) {
        try {
            System.out.println(action.get());
        } catch (RuntimeException error) {
            System.out.println(error);
        }
    }

    public static void main(String[] arguments) {
        Matcher matcher = Pattern.compile("(?<key>\\w+)=(\\d+)?").matcher("a=1, bc=, d=23");
        show(matcher::group);
        show(matcher::start);
        while (matcher.find())
            System.out.println(matcher.group("key") + " " + matcher.group(2) + " " + matcher.start(2) + " "
                    + matcher.end());
        show(()
                        -> matcher.find() + " " + matcher.matches() + " " + matcher.lookingAt() + " "
                        + matcher.find() + " " + matcher);
        show(() -> matcher.group(3));
        show(() -> matcher.group("value"));
        show(() -> matcher.find(99));
        show(() -> matcher.region(6, 8).matches() + " " + matcher.group());
        show(() -> matcher.reset().results().map(MatchResult::group).toList());
        show(() -> matcher.replaceAll(result -> result.group(1).toUpperCase()));
        for (String replacement :
                new String[] {"$2:${key}", "\\$$10", "$3", "$", "$x", "\\", "${no}", "${key", "${}"})
            show(() -> matcher.replaceFirst(replacement));

        StringBuilder built = new StringBuilder();
        matcher.reset("x=5; y=6.");
        while (matcher.find())
            matcher.appendReplacement(built, Matcher.quoteReplacement("$" + matcher.group(2)));
        System.out.println(matcher.appendTail(built));

        Pattern comma = Pattern.compile("\\s*,");
        for (int limit = -1; limit <= 2; limit++) {
            System.out.println(Arrays.toString(comma.split(",a ,b,,", limit))
                    + Arrays.toString(comma.splitWithDelimiters(",a ,b,,", limit)));
        }
        System.out.println(comma.split("").length + " " + comma.split(",").length + " "
                + comma.splitAsStream("a,b,").toList());
        System.out.println(
                Arrays.toString(Pattern.compile("(?=[A-Z])").split("OneTwo")) + Pattern.quote("a\\Eb"));
        System.out.println(Pattern.compile("\\w+").matcher("word ".repeat(2000)).results().count());
    }
}
