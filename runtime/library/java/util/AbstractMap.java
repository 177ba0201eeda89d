package java.util;

import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keyView;
    Collection<V> valueView;

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }

    public boolean isEmpty() { return size() == 0; }

    public boolean containsKey(Object key) { return scanFor(key, entrySet().iterator()) != null; }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Elements.same(value, entry.getValue())) return true;
        }
        return false;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = scanFor(key, entrySet().iterator());
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) { throw new UnsupportedOperationException(); }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        Map.Entry<K, V> entry = scanFor(key, entries);
        if (entry == null) return null;
        V old = entry.getValue();
        entries.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : other.entrySet())
            put(entry.getKey(), entry.getValue());
    }

    public void clear() { entrySet().clear(); }

    public Set<K> keySet() {
        if (keyView == null) keyView = new MapKeys<>(this);
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) valueView = new MapValues<>(this);
        return valueView;
    }

    public boolean equals(Object other) { return other == this || MapContents.equal(this, other); }

    public int hashCode() { return MapContents.hash(this); }

    public String toString() { return MapContents.text(this); }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<K, V> copy = (AbstractMap<K, V>) super.clone();
        copy.keyView = null;
        copy.valueView = null;
        return copy;
    }

    private Map.Entry<K, V> scanFor(Object key, Iterator<Map.Entry<K, V>> entries) {
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            if (Elements.same(key, entry.getKey())) return entry;
        }
        return null;
    }

    public static class SimpleEntry<K, V> implements Map.Entry<K, V>, Serializable {
        private final K key;
        private V value;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public K getKey() { return key; }

        public V getValue() { return value; }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }

        public boolean equals(Object other) { return Elements.entryEquals(key, value, other); }

        public int hashCode() { return Elements.entryHash(key, value); }

        public String toString() { return key + "=" + value; }
    }

    public static class SimpleImmutableEntry<K, V> implements Map.Entry<K, V>, Serializable {
        private final K key;
        private final V value;

        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public K getKey() { return key; }

        public V getValue() { return value; }

        public V setValue(V replacement) { throw new UnsupportedOperationException(); }

        public boolean equals(Object other) { return Elements.entryEquals(key, value, other); }

        public int hashCode() { return Elements.entryHash(key, value); }

        public String toString() { return key + "=" + value; }
    }
}
