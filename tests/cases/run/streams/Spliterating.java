import java.util.*;
import java.util.function.Consumer;
import java.util.stream.*;

public class Spliterating {
    public static void main(String[] arguments) {
        List<String> words = new ArrayList<>(List.of("pear", "fig", "plum"));
        Iterable<String> iterable = words::iterator;
        System.out.println(
                StreamSupport.stream(iterable.spliterator(), false).peek(System.out::println).count());
        System.out.println(
                StreamSupport.stream(words.spliterator(), false).peek(System.out::println).count());
        Spliterator<String> late = words.spliterator();
        words.add("date");
        System.out.println(late.estimateSize() + " " + late.tryAdvance(System.out::println));
        late.forEachRemaining(System.out::println);
        Spliterator<String> ordered = Spliterators.spliteratorUnknownSize(
                words.iterator(), Spliterator.ORDERED | Spliterator.SIZED);
        System.out.println(ordered.characteristics() + " " + ordered.estimateSize() + " "
                + ordered.getExactSizeIfKnown());
        System.out.println(StreamSupport.stream(ordered, false).map(String::length).toList());
        System.out.println(Spliterators.spliterator(words, Spliterator.NONNULL).characteristics());
        Spliterator<Integer> powers =
                new Spliterators.AbstractSpliterator<Integer>(Long.MAX_VALUE, Spliterator.ORDERED) {
                    int power = 1;

                    public boolean tryAdvance(Consumer<? super Integer> action) {
                        action.accept(power *= 2);
                        return true;
                    }
                };
        System.out.println(StreamSupport.stream(powers, false).limit(5).toList());
    }
}
