package assay;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What the four kinds of stream share: single use, closing, and the stages that take no function. */
public abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    /** Null once the stream has been used or closed. */
    private Flow<T> flow;
    private final Settings settings;

    Pipeline(Flow<T> flow, Pipeline<?, ?> previous) {
        this.flow = flow;
        settings = previous == null ? new Settings() : previous.settings;
    }

    /** The next stage, of the same kind as this one. */
    abstract S then(Flow<T> next);

    final Flow<T> take() {
        checkUnused();
        Flow<T> taken = flow;
        flow = null;
        return taken;
    }

    public static <T, S extends BaseStream<T, S>> S concat(S first, Object second) {
        Pipeline<T, S> front = (Pipeline<T, S>) first;
        Pipeline<T, ?> back = (Pipeline<T, ?>) second;
        return front.then(front.take().followedBy(back.take())).onClose(back::close);
    }

    public S distinct() {
        Set<T> seen = new HashSet<>();
        return then(take().filter(seen::add));
    }

    public S sorted() { return then(take().sorted(null)); }

    public S limit(long count) { return slice(0, notNegative(count)); }

    public S skip(long count) { return count == 0 ? (S) this : slice(notNegative(count), Long.MAX_VALUE); }

    public long count() { return take().count(); }

    public boolean isParallel() { return settings.parallel; }

    public S parallel() {
        settings.parallel = true;
        return (S) this;
    }

    public S sequential() {
        settings.parallel = false;
        return (S) this;
    }

    public S unordered() { return (S) this; }

    public S onClose(Runnable action) {
        checkUnused();
        Runnable earlier = settings.closing;
        settings.closing = earlier == null ? action : () -> runBoth(earlier, action);
        return (S) this;
    }

    public void close() {
        Runnable action = settings.closing;
        settings.closing = null;
        flow = null;
        if (action != null) action.run();
    }

    final IntStream thenInts(Flow<Integer> next) { return new IntPipeline(next, this); }

    final LongStream thenLongs(Flow<Long> next) { return new LongPipeline(next, this); }

    final DoubleStream thenDoubles(Flow<Double> next) { return new DoublePipeline(next, this); }

    final <R> Stream<R> thenObjects(Flow<R> next) { return new ObjectPipeline<>(next, this); }

    private S slice(long skipped, long limit) { return then(take().slice(skipped, limit)); }

    private void checkUnused() {
        if (flow == null) throw new IllegalStateException("stream has already been operated upon or closed");
    }

    private static long notNegative(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return count;
    }

    private static void runBoth(Runnable first, Runnable second) {
        try {
            first.run();
        } finally {
            second.run();
        }
    }

    /** Shared by all stages of a stream. */
    private static final class Settings {
        boolean parallel;
        Runnable closing;
    }
}
