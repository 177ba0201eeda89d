package java.util;

/** The comparators that programs may compare with ==. */
final class Orders {
    static final Comparator<Object> NATURAL = (left, right) -> ((Comparable<Object>) left).compareTo(right);
    static final Comparator<Object> REVERSE = (left, right) -> ((Comparable<Object>) right).compareTo(left);

    private Orders() {}

    static <T> Comparator<? super T> orNatural(Comparator<? super T> order) {
        return order == null ? NATURAL : order;
    }

    static <T> Comparator<T> withNulls(int nullSign, Comparator<? super T> order) {
        return (left, right) -> {
            if (left == null || right == null) return left == right ? 0 : left == null ? nullSign : -nullSign;
            return order == null ? 0 : order.compare(left, right);
        };
    }
}
