package java.util.stream;

import assay.IteratorSpliterator;
import assay.Machine;
import assay.ObjectPipeline;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Supplier;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean isParallel) {
        Stream<T> stream = new ObjectPipeline<>(IteratorSpliterator.flowOf(Objects.requireNonNull(source)));
        return isParallel ? stream.parallel() : stream;
    }

    public static <T> Stream<T> stream(
            Supplier<? extends Spliterator<T>> source, int characteristics, boolean isParallel) {
        throw Machine.unsupported("a stream of a Spliterator that is supplied later");
    }
}
