package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }

    public final void set(long replacement) { value = replacement; }

    public final long getAndSet(long replacement) {
        long old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(long expected, long replacement) {
        if (value != expected) return false;
        value = replacement;
        return true;
    }

    public final long getAndUpdate(LongUnaryOperator update) { return getAndSet(update.applyAsLong(value)); }

    public final long updateAndGet(LongUnaryOperator update) { return value = update.applyAsLong(value); }

    public final long getAndAccumulate(long operand, LongBinaryOperator update) {
        return getAndSet(update.applyAsLong(value, operand));
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator update) {
        return value = update.applyAsLong(value, operand);
    }

    public final long getAndIncrement() { return value++; }

    public final long getAndDecrement() { return value--; }

    public final long incrementAndGet() { return ++value; }

    public final long decrementAndGet() { return --value; }

    public final long getAndAdd(long delta) { return getAndSet(value + delta); }

    public final long addAndGet(long delta) { return value += delta; }

    public int intValue() { return (int) value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public String toString() { return String.valueOf(value); }
}
