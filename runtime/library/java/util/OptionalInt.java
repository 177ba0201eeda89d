package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(0);

    private final int value;

    private OptionalInt(int value) { this.value = value; }

    public static OptionalInt empty() { return EMPTY; }

    public static OptionalInt of(int value) { return new OptionalInt(value); }

    public int getAsInt() { return orElseThrow(); }

    public boolean isPresent() { return this != EMPTY; }

    public boolean isEmpty() { return this == EMPTY; }

    public void ifPresent(IntConsumer action) {
        if (isPresent()) action.accept(value);
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        if (isPresent()) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public IntStream stream() { return isPresent() ? IntStream.of(value) : IntStream.empty(); }

    public int orElse(int other) { return isPresent() ? value : other; }

    public int orElseGet(IntSupplier other) { return isPresent() ? value : other.getAsInt(); }

    public int orElseThrow() {
        if (isEmpty()) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        if (isEmpty()) throw failure.get();
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt optional && isEmpty() == optional.isEmpty()
                && Integer.compare(value, optional.value) == 0;
    }

    public int hashCode() { return Integer.hashCode(value); }

    public String toString() { return isEmpty() ? "OptionalInt.empty" : "OptionalInt[" + value + "]"; }
}
