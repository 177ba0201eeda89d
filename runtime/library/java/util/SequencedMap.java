package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Map.Entry<K, V> firstEntry() {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        return entries.hasNext() ? Elements.snapshot(entries.next()) : null;
    }

    default Map.Entry<K, V> lastEntry() { return reversed().firstEntry(); }

    default Map.Entry<K, V> pollFirstEntry() {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        if (!entries.hasNext()) return null;
        Map.Entry<K, V> first = Elements.snapshot(entries.next());
        entries.remove();
        return first;
    }

    default Map.Entry<K, V> pollLastEntry() { return reversed().pollFirstEntry(); }

    default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }

    default V putLast(K key, V value) { throw new UnsupportedOperationException(); }

    default SequencedSet<K> sequencedKeySet() {
        return new SequencedView.OfSet<>(keySet(), () -> reversed().sequencedKeySet());
    }

    default SequencedCollection<V> sequencedValues() {
        return new SequencedView<>(values(), () -> reversed().sequencedValues());
    }

    default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
        return new SequencedView.OfSet<>(entrySet(), () -> reversed().sequencedEntrySet());
    }
}
