package java.util;

import java.io.Serializable;

/** The JDK's order depends on addresses and so varies by run. This one iterates in insertion order. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    private final Map<Identity, Map.Entry<K, V>> entries = new LinkedHashMap<>();

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0)
            throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
    }

    public IdentityHashMap(Map<? extends K, ? extends V> other) { putAll(other); }

    public int size() { return entries.size(); }

    public boolean containsKey(Object key) { return entries.containsKey(new Identity(key)); }

    public boolean containsValue(Object value) {
        for (V candidate : values()) {
            if (candidate == value) return true;
        }
        return false;
    }

    public V get(Object key) { return valueOf(entries.get(new Identity(key))); }

    public V put(K key, V value) {
        return entries.computeIfAbsent(new Identity(key), absent -> new SimpleEntry<>(key, null))
                .setValue(value);
    }

    public V remove(Object key) { return valueOf(entries.remove(new Identity(key))); }

    public boolean remove(Object key, Object value) {
        return get(key) == value && entries.remove(new Identity(key)) != null;
    }

    public void clear() { entries.clear(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return entries.values().iterator(); }
        };
    }

    public boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (!containsKey(entry.getKey()) || get(entry.getKey()) != entry.getValue()) return false;
        }
        return true;
    }

    public int hashCode() {
        int sum = 0;
        for (Map.Entry<K, V> entry : entries.values()) {
            sum += System.identityHashCode(entry.getKey()) ^ System.identityHashCode(entry.getValue());
        }
        return sum;
    }

    public Object clone() { return new IdentityHashMap<>(this); }

    private V valueOf(Map.Entry<K, V> entry) { return entry == null ? null : entry.getValue(); }

    private static final class Identity {
        private final Object key;

        Identity(Object key) { this.key = key; }

        public boolean equals(Object other) { return ((Identity) other).key == key; }

        public int hashCode() { return System.identityHashCode(key); }
    }
}
