package java.lang;

import java.io.Serializable;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    // Set before the constructor runs.
    String name;
    int ordinal;

    protected Enum() {}

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        return LanguageSupport.constantNamed(type, type.getEnumConstants(), name);
    }

    public final String name() { return name; }

    public final int ordinal() { return ordinal; }

    public String toString() { return name; }

    public final boolean equals(Object other) { return this == other; }

    public final int hashCode() { return super.hashCode(); }

    public final int compareTo(E other) {
        Enum<?> constant = other;
        if (getClass() != other.getClass() && getDeclaringClass() != other.getDeclaringClass())
            throw new ClassCastException();
        return ordinal - constant.ordinal;
    }

    public final Class<E> getDeclaringClass() {
        Class<?> type = getClass();
        return (Class<E>) (type.isEnum() ? type : type.getSuperclass());
    }

    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}
