import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class NumberStreams {
    static void sums(double[] values) {
        System.out.println(Arrays.stream(values).sum() + " " + Arrays.stream(values).average() + " "
                + Arrays.stream(values).boxed().collect(Collectors.summingDouble(value -> value)));
    }

    public static void main(String[] args) {
        show("ranges",
                ()
                        -> IntStream.range(1, 101).sum() + " " + IntStream.rangeClosed(5, 1).count() + " "
                        + LongStream.rangeClosed(1, 20).reduce(1, (left, right) -> left * right));
        show("range at the limit",
                () -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).boxed().toList());
        show("overflow",
                ()
                        -> IntStream.of(Integer.MAX_VALUE, 1).sum() + " "
                        + IntStream.of(Integer.MAX_VALUE, 1).average());
        show("empty",
                ()
                        -> IntStream.empty().max() + " " + LongStream.empty().average()
                        + DoubleStream.empty().sum() + IntStream.empty().summaryStatistics());
        show("no maximum", () -> IntStream.empty().max().getAsInt());
        show("stages",
                ()
                        -> Arrays.toString(IntStream.of(3, 1, 3, 2)
                                                   .distinct()
                                                   .sorted()
                                                   .flatMap(value -> IntStream.range(0, value))
                                                   .map(value -> - value)
                                                   .toArray()));
        show("conversions",
                ()
                        -> IntStream.of(1, 2)
                                   .asLongStream()
                                   .mapToDouble(value -> value / 4.0)
                                   .mapToObj(value -> "x" + value)
                                   .toList());
        show("statistics",
                ()
                        -> LongStream.of(4, 9, 2).summaryStatistics() + " "
                        + DoubleStream.of(1.5, -2).summaryStatistics());
        show("compensation",
                ()
                        -> DoubleStream.generate(() -> 0.1).limit(10).sum() + " "
                        + DoubleStream.of(1e16, 1, 1, -1e16).sum());
        show("infinities",
                ()
                        -> DoubleStream.of(Double.POSITIVE_INFINITY, 1).sum() + " "
                        + DoubleStream.of(1, Double.NaN).max() + DoubleStream.of(-0.0).sum());
        show("double order",
                () -> DoubleStream.of(0.0, Double.NaN, -0.0, 0.0).distinct().sorted().boxed().toList());
        show("collect",
                ()
                        -> IntStream.iterate(97, letter -> letter < 101, letter -> letter + 1)
                                   .collect(StringBuilder::new, StringBuilder::appendCodePoint,
                                           StringBuilder::append));
        show("builder",
                ()
                        -> IntStream.concat(IntStream.builder().add(1).add(2).build(), IntStream.of(3))
                                   .parallel()
                                   .skip(2)
                                   .iterator()
                                   .nextInt());
        Random random = new Random(11);
        for (int i = 0; i < 30; i++)
            sums(DoubleStream.generate(() -> (random.nextDouble() - 0.4) * (1L << random.nextInt(30)))
                            .limit(3 + i)
                            .toArray());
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
