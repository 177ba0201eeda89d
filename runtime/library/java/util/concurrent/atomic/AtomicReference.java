package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }

    public final void set(V replacement) { value = replacement; }

    public final V getAndSet(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(V expected, V replacement) {
        if (value != expected) return false;
        value = replacement;
        return true;
    }

    public final V getAndUpdate(UnaryOperator<V> update) { return getAndSet(update.apply(value)); }

    public final V updateAndGet(UnaryOperator<V> update) { return value = update.apply(value); }

    public final V getAndAccumulate(V operand, BinaryOperator<V> update) {
        return getAndSet(update.apply(value, operand));
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> update) {
        return value = update.apply(value, operand);
    }

    public String toString() { return String.valueOf(value); }
}
