package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) { this.value = value; }

    public final int get() { return value; }

    public final void set(int replacement) { value = replacement; }

    public final int getAndSet(int replacement) {
        int old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(int expected, int replacement) {
        if (value != expected) return false;
        value = replacement;
        return true;
    }

    public final int getAndUpdate(IntUnaryOperator update) { return getAndSet(update.applyAsInt(value)); }

    public final int updateAndGet(IntUnaryOperator update) { return value = update.applyAsInt(value); }

    public final int getAndAccumulate(int operand, IntBinaryOperator update) {
        return getAndSet(update.applyAsInt(value, operand));
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator update) {
        return value = update.applyAsInt(value, operand);
    }

    public final int getAndIncrement() { return value++; }

    public final int getAndDecrement() { return value--; }

    public final int incrementAndGet() { return ++value; }

    public final int decrementAndGet() { return --value; }

    public final int getAndAdd(int delta) { return getAndSet(value + delta); }

    public final int addAndGet(int delta) { return value += delta; }

    public int intValue() { return value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public String toString() { return String.valueOf(value); }
}
