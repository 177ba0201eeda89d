import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class FunctionShapes {
    public static void main(String[] args) {
        ints(() -> 7, x -> x > 3, x -> x + 1, Math::max, x -> x / 2.0, x -> 1L << x, Integer::toHexString);
        longs(() -> 7, x -> x > 3, x -> x + 1, Math::max, x -> x / 2.0, x -> (int) x, Long::toBinaryString);
        doubles(() -> 7, x -> x > 3, x -> x + 1, Math::max, x -> (int) x, Math::round, Double::toString);
        consumers(
                IO::println, IO::println, IO::println, IO::println, (text, more) -> IO.println(text + more));
        pairs((text, x)
                        -> IO.println(text + x),
                (text, x) -> IO.println(text + x), (text, x) -> IO.println(text + x));
        measures(String::length, String::length, String::length, String::indexOf, String::indexOf,
                String::indexOf);
        objects(() -> true, String::trim, String::concat, String::repeat, String::startsWith);
    }

    static void ints(IntSupplier source, IntPredicate test, IntUnaryOperator step, IntBinaryOperator join,
            IntToDoubleFunction toDouble, IntToLongFunction toLong, IntFunction<String> text) {
        int value = join.applyAsInt(step.andThen(step).applyAsInt(source.getAsInt()), 1);
        IntSummaryStatistics summary =
                IntStream.of(value, 1).filter(test.or(test.negate())).summaryStatistics();
        IO.println(summary + " " + toDouble.applyAsDouble(value) + toLong.applyAsLong(value)
                + text.apply(value));
        BaseStream<Integer, IntStream> stream = IntStream.of(value);
        IO.println(((PrimitiveIterator.OfInt) stream.iterator()).nextInt());
    }

    static void longs(LongSupplier source, LongPredicate test, LongUnaryOperator step,
            LongBinaryOperator join, LongToDoubleFunction toDouble, LongToIntFunction toInt,
            LongFunction<String> text) {
        long value = join.applyAsLong(step.compose(step).applyAsLong(source.getAsLong()), 1);
        LongSummaryStatistics summary = LongStream.of(value, 1).filter(test.and(test)).summaryStatistics();
        IO.println(
                summary + " " + toDouble.applyAsDouble(value) + toInt.applyAsInt(value) + text.apply(value));
    }

    static void doubles(DoubleSupplier source, DoublePredicate test, DoubleUnaryOperator step,
            DoubleBinaryOperator join, DoubleToIntFunction toInt, DoubleToLongFunction toLong,
            DoubleFunction<String> text) {
        double value = join.applyAsDouble(step.andThen(step).applyAsDouble(source.getAsDouble()), 1);
        DoubleSummaryStatistics summary = DoubleStream.of(value, 1).filter(test.negate()).summaryStatistics();
        IO.println(summary + " " + toInt.applyAsInt(value) + toLong.applyAsLong(value) + text.apply(value));
    }

    static void consumers(IntConsumer ints, LongConsumer longs, DoubleConsumer doubles,
            Consumer<String> texts, BiConsumer<String, String> pairs) {
        ints.andThen(ints).accept(1);
        longs.andThen(longs).accept(2);
        doubles.andThen(doubles).accept(3);
        texts.andThen(texts).accept("four");
        pairs.andThen(pairs).accept("five", "six");
    }

    static void pairs(
            ObjIntConsumer<String> ints, ObjLongConsumer<String> longs, ObjDoubleConsumer<String> doubles) {
        ints.accept("a", 1);
        longs.accept("b", 2);
        doubles.accept("c", 3);
    }

    static void measures(ToIntFunction<String> size, ToLongFunction<String> longSize,
            ToDoubleFunction<String> realSize, ToIntBiFunction<String, String> place,
            ToLongBiFunction<String, String> longPlace, ToDoubleBiFunction<String, String> realPlace) {
        IO.println(size.applyAsInt("a") + " " + longSize.applyAsLong("ab") + " "
                + realSize.applyAsDouble("abc"));
        IO.println(place.applyAsInt("ab", "b") + " " + longPlace.applyAsLong("a", "b") + " "
                + realPlace.applyAsDouble("a", "a"));
    }

    static void objects(BooleanSupplier flag, UnaryOperator<String> tidy, BinaryOperator<String> join,
            BiFunction<String, Integer, String> repeat, BiPredicate<String, String> test) {
        IO.println(flag.getAsBoolean() + join.apply(repeat.andThen(tidy).apply(" a", 2), "b")
                + test.negate().test("ab", "a"));
    }
}
