import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Collecting {
    static Stream<String> words() {
        return Stream.of("the quick brown fox jumps over the lazy dog Aa BB".split(" "));
    }

    public static void main(String[] args) {
        show("toList", () -> words().collect(Collectors.toList()));
        show("toSet", () -> words().collect(Collectors.toSet()));
        show("toCollection", () -> words().collect(Collectors.toCollection(TreeSet::new)));
        show("joining", () -> words().collect(Collectors.joining(", ", "<", ">")));
        show("groupingBy", () -> words().collect(Collectors.groupingBy(String::length)));
        show("counting", () -> words().collect(Collectors.groupingBy(word -> word, Collectors.counting())));
        show("mapping",
                ()
                        -> words().collect(Collectors.groupingBy(String::length, TreeMap::new,
                                Collectors.mapping(word -> word.charAt(0), Collectors.toSet()))));
        show("null group", () -> words().collect(Collectors.groupingBy(word -> null)));
        show("partitioningBy", () -> words().collect(Collectors.partitioningBy(word -> word.length() > 9)));
        show("duplicate key", () -> words().collect(Collectors.toMap(String::length, word -> word)));
        show("merged keys",
                ()
                        -> words().collect(
                                Collectors.toMap(word -> word.charAt(0), String::length, Integer::sum)));
        show("averaging", () -> words().collect(Collectors.averagingInt(String::length)));
        show("summing", () -> words().collect(Collectors.summingInt(String::length)));
        show("summarizing", () -> words().collect(Collectors.summarizingDouble(String::length)));
        show("maxBy", () -> words().collect(Collectors.maxBy(Comparator.comparingInt(String::length))));
        show("reducing", () -> words().collect(Collectors.reducing(0, String::length, Integer::sum)));
        show("filtering",
                ()
                        -> words().collect(Collectors.filtering(
                                word -> word.contains("o"), Collectors.toUnmodifiableList())));
        show("flatMapping",
                ()
                        -> words().collect(Collectors.flatMapping(
                                word -> Stream.of(word.split("")), Collectors.toSet())));
        show("teeing",
                ()
                        -> words().collect(Collectors.teeing(
                                Collectors.counting(), Collectors.joining(), (count, text) -> count + text)));
        show("own collector",
                ()
                        -> words().collect(Collector.of(StringBuilder::new, StringBuilder::append,
                                StringBuilder::append, StringBuilder::length)));
        show("extremes",
                ()
                        -> words().max(Comparator.comparing(String::length)) + " "
                        + words().min(Comparator.comparing(String::length)));
        show("reduce",
                ()
                        -> words().reduce(String::concat) + " "
                        + words().reduce(0, (sum, word) -> sum + word.length(), Integer::sum));
        show("toArray",
                () -> Arrays.toString(words().sorted(Comparator.reverseOrder()).toArray(String[] ::new)));
        show("mapMulti",
                () -> words().<Integer>mapMulti((word, sink) -> sink.accept(word.length())).toList());
        show("null result", () -> Stream.of("a").map(word -> null).findFirst());
    }

    static void show(String label, Supplier<Object> call) {
        System.out.println(label + ": " + outcome(call));
    }

    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (NullPointerException | ClassCastException failure) {
            return failure.getClass().getName();
        } catch (RuntimeException failure) {
            return failure.toString();
        }
    }
}
