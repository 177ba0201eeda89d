package java.util;

/** The entry that Map.entry returns. Programs can see this name. */
final class KeyValueHolder<K, V> extends MapNode<K, V> {
    KeyValueHolder(K key, V value) {
        this.key = Objects.requireNonNull(key);
        this.value = Objects.requireNonNull(value);
    }

    public V setValue(V replacement) { throw new UnsupportedOperationException("not supported"); }
}
