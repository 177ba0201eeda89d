package java.util;

import assay.Machine;

public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();
    SortedMap<K, V> subMap(K from, K to);
    SortedMap<K, V> headMap(K to);
    SortedMap<K, V> tailMap(K from);
    K firstKey();
    K lastKey();

    default SortedMap<K, V> reversed() {
        throw Machine.unsupported("reversed() of a SortedMap that is not navigable");
    }
}
