package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) { this.value = value; }

    public final boolean get() { return value; }

    public final void set(boolean replacement) { value = replacement; }

    public final boolean getAndSet(boolean replacement) {
        boolean old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean replacement) {
        if (value != expected) return false;
        value = replacement;
        return true;
    }

    public String toString() { return String.valueOf(value); }
}
