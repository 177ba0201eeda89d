package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(0);

    private final double value;

    private OptionalDouble(double value) { this.value = value; }

    public static OptionalDouble empty() { return EMPTY; }

    public static OptionalDouble of(double value) { return new OptionalDouble(value); }

    public double getAsDouble() { return orElseThrow(); }

    public boolean isPresent() { return this != EMPTY; }

    public boolean isEmpty() { return this == EMPTY; }

    public void ifPresent(DoubleConsumer action) {
        if (isPresent()) action.accept(value);
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        if (isPresent()) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public DoubleStream stream() { return isPresent() ? DoubleStream.of(value) : DoubleStream.empty(); }

    public double orElse(double other) { return isPresent() ? value : other; }

    public double orElseGet(DoubleSupplier other) { return isPresent() ? value : other.getAsDouble(); }

    public double orElseThrow() {
        if (isEmpty()) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        if (isEmpty()) throw failure.get();
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble optional && isEmpty() == optional.isEmpty()
                && Double.compare(value, optional.value) == 0;
    }

    public int hashCode() { return Double.hashCode(value); }

    public String toString() { return isEmpty() ? "OptionalDouble.empty" : "OptionalDouble[" + value + "]"; }
}
