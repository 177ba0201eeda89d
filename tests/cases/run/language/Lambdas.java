import java.io.IOException;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;

public class Lambdas {
    record Person(String name, int age, String city, List<String> pets) {}
    static class Base { String greet() { return "base"; } }
    static class Derived extends Base {
        String greet() { return "derived"; }
        String both() { Supplier<String> up = super::greet, here = this::greet; return up.get() + here.get(); }
    }
    static <A, B, C> Function<A, C> chain(Function<A, B> first, Function<? super B, ? extends C> second) { return a -> second.apply(first.apply(a)); }
    static int total(int... values) { return IntStream.of(values).sum(); }
    static <T> T same(T value) { return value; }
    static String use(Runnable code) { return "runnable"; }
    static String use(Supplier<String> code) { return "supplier"; }
    interface Identity { <T> T of(T value); }
    static final IntUnaryOperator FACTORIAL = n -> n < 2 ? 1 : n * Lambdas.FACTORIAL.applyAsInt(n - 1);

    public static void main(String[] arguments) throws IOException {
        List<Person> people = new ArrayList<>(List.of(new Person("Ann", 30, "Oslo", List.of("cat")), new Person("Bo", 25, "Rome", List.of()),
            new Person("Cy", 30, "Rome", List.of("dog", "cat"))));
        people.sort(Comparator.comparing(Person::age).reversed().thenComparing(Person::name, Comparator.reverseOrder()));
        people.sort(Comparator.<Person>comparingInt(p -> p.pets().size()).thenComparing(p -> p.city()).thenComparing(Person::name));
        Collections.sort(people, Comparator.comparing((Person p) -> p.name().length()).thenComparing((a, b) -> a.age() - b.age()));
        System.out.println(people.stream().map(Person::name).collect(joining(",")));
        System.out.println("" + people.stream().collect(groupingBy(Person::city, TreeMap::new, mapping(p -> p.name().charAt(0), toList()))));
        Map<Boolean, Map<String, Long>> split = people.stream().collect(partitioningBy(p -> p.age() > 26, groupingBy(Person::city, counting())));
        Map<String, Integer> ages = people.stream().collect(toMap(Person::city, Person::age, Integer::sum, LinkedHashMap::new));
        System.out.println(split + " " + ages.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey)).map(Map.Entry::getKey).toList());
        System.out.println(people.stream().flatMap(p -> p.pets().stream().map(pet -> Map.entry(pet, p))).collect(groupingBy(Map.Entry::getKey, summingInt(e -> e.getValue().age()))));
        System.out.println(people.stream().collect(groupingBy(Person::age, collectingAndThen(maxBy(Comparator.comparing(Person::name)), best -> best.get().name()))));
        System.out.println(Collections.max(ages.entrySet(), Map.Entry.comparingByValue()).getKey() + Stream.of("a", "b", "a").collect(groupingBy(Function.identity(), counting())));
        System.out.println(Arrays.toString(people.stream().map(Person::name).toArray(String[]::new)) + people.stream().map(Person::age).collect(toCollection(TreeSet::new)).first());
        System.out.println(IntStream.range(0, 3).collect(StringBuilder::new, StringBuilder::append, StringBuilder::append) + "" + Stream.of(1, 2).reduce(0L, (sum, n) -> sum + n, Long::sum));
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(cell -> -cell[1]));
        queue.addAll(List.of(new int[] {1, 2}, new int[] {3, 4}));
        Map<Integer, List<Integer>> lists = new HashMap<>();
        lists.computeIfAbsent(1, ArrayList::new).add(queue.peek()[0]);
        Function<Integer, Function<Integer, Integer>> adder = a -> b -> a + b;
        IntBinaryOperator two = Lambdas::total;
        Identity identity = Lambdas::same;
        Function<int[], int[]> copy = int[]::clone;
        BiFunction<String, Integer, Character> at = String::charAt;
        System.out.println(lists + "" + adder.apply(1).apply(2) + two.applyAsInt(1, 2) + identity.of("i") + copy.apply(new int[2]).length + at.apply("xy", 1));
        System.out.println(chain(String::length, n -> n * 1.5).apply("ab") + new Derived().both() + FACTORIAL.applyAsInt(5) + chain((String s) -> s + s, String::length).apply("a"));
        System.out.println(use(() -> "x") + use(() -> {}) + use(() -> same("x")) + use(() -> { throw new Error(); }) + use(System.out::flush));
        System.out.println(Optional.of(1).orElseThrow(() -> new IOException("none")) + Optional.<String>empty().map(String::valueOf).orElseGet(String::new));
        Supplier<Runnable> chosen = people.isEmpty() ? () -> () -> {} : () -> System.out::println;
        chosen.get().run();
        Predicate<String> blank = Predicate.not(String::isEmpty);
        BinaryOperator<Integer> subtract = (var a, var _) -> -a;
        System.out.println(blank.negate().or(s -> s.length() > 1).test("ab") + "" + subtract.apply(1, 2));
    }
}
