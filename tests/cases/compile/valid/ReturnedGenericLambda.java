import java.util.*;

class A {
    static <T extends Comparable<? super T>> Comparator<List<T>> f() {
        return Comparator.comparing(l -> l.get(0), Comparator.nullsFirst(Comparator.naturalOrder()));
    }
    static <K, V extends Comparable<V>> K g(Map<K, V> m) {
        return m.entrySet().stream().max(Map.Entry.comparingByValue(Comparator.reverseOrder())).map(Map.Entry::getKey).orElse(null);
    }
}
