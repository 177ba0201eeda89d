package java.util;

import java.io.Serializable;

/** A map from enum constants, held by ordinal. Its iterators never fail. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> type;
    private MapNode<K, V>[] slots;
    private int size;

    public EnumMap(Class<K> type) {
        this.type = type;
        slots = (MapNode<K, V>[]) new MapNode[type.getEnumConstants().length];
    }

    public EnumMap(EnumMap<K, ? extends V> other) { this((Map<K, ? extends V>) other); }

    public EnumMap(Map<K, ? extends V> other) {
        this(keyTypeOf(other));
        putAll(other);
    }

    private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> map) {
        if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).type;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return map.keySet().iterator().next().getDeclaringClass();
    }

    public int size() { return size; }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        MapNode<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        int index = key.ordinal();
        if (!type.isInstance(key)) throw new ClassCastException(key.getClass() + " != " + type);
        if (slots[index] == null) {
            slots[index] = new MapNode<>();
            slots[index].key = key;
            size++;
        }
        return slots[index].setValue(value);
    }

    public V remove(Object key) {
        MapNode<K, V> node = find(key);
        if (node == null) return null;
        slots[node.key.ordinal()] = null;
        size--;
        return node.value;
    }

    public void clear() {
        Arrays.fill(slots, null);
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
        };
    }

    public EnumMap<K, V> clone() { return new EnumMap<>(this); }

    private MapNode<K, V> find(Object key) {
        return type.isInstance(key) ? slots[((Enum<?>) key).ordinal()] : null;
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private int index;
        private MapNode<K, V> returned;

        public boolean hasNext() {
            while (index < slots.length && slots[index] == null) index++;
            return index < slots.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            returned = slots[index++];
            return returned;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            EnumMap.this.remove(returned.key);
            returned = null;
        }
    }
}
