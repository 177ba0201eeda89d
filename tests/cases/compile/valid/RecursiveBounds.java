import java.util.*;

class N<K extends Comparable<K>, V> implements Comparable<N<K, V>> {
    K k;
    public int compareTo(N<K, V> o) {
        return k.compareTo(o.k);
    }
    static int f(N<?, ?> a, List<N<String, ?>> l) {
        l.sort(Comparator.comparing(n -> n.k));
        return a.k.hashCode();
    }
}
