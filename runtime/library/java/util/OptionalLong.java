package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(0);

    private final long value;

    private OptionalLong(long value) { this.value = value; }

    public static OptionalLong empty() { return EMPTY; }

    public static OptionalLong of(long value) { return new OptionalLong(value); }

    public long getAsLong() { return orElseThrow(); }

    public boolean isPresent() { return this != EMPTY; }

    public boolean isEmpty() { return this == EMPTY; }

    public void ifPresent(LongConsumer action) {
        if (isPresent()) action.accept(value);
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        if (isPresent()) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public LongStream stream() { return isPresent() ? LongStream.of(value) : LongStream.empty(); }

    public long orElse(long other) { return isPresent() ? value : other; }

    public long orElseGet(LongSupplier other) { return isPresent() ? value : other.getAsLong(); }

    public long orElseThrow() {
        if (isEmpty()) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        if (isEmpty()) throw failure.get();
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong optional && isEmpty() == optional.isEmpty()
                && Long.compare(value, optional.value) == 0;
    }

    public int hashCode() { return Long.hashCode(value); }

    public String toString() { return isEmpty() ? "OptionalLong.empty" : "OptionalLong[" + value + "]"; }
}
