package java.util;

import java.io.Serializable;

public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    final Class<E> type;

    EnumSet(Class<E> type) { this.type = type; }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new RegularEnumSet<>(type); }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = noneOf(type);
        Collections.addAll(set, type.getEnumConstants());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) { return other.clone(); }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
        if (other instanceof EnumSet) return ((EnumSet<E>) other).clone();
        if (other.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = of(other.iterator().next());
        set.addAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = allOf(other.type);
        set.removeAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E only) {
        return EnumSet.<E>noneOf(only.getDeclaringClass()).with(only);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second) { return of(first).with(second); }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third) {
        return of(first, second).with(third);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth) {
        return of(first, second, third).with(fourth);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth, E fifth) {
        return of(first, second, third, fourth).with(fifth);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        Collections.addAll(set, rest);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(constant -> constant.compareTo(from) < 0 || constant.compareTo(to) > 0);
        return set;
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = noneOf(type);
        copy.addAll(this);
        return copy;
    }

    private EnumSet<E> with(E constant) {
        add(constant);
        return this;
    }
}
