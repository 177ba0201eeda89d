package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    TreeRange<K, V> whole;

    public TreeMap() { whole = new TreeRange<>(null); }

    public TreeMap(Comparator<? super K> order) { whole = new TreeRange<>(order); }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        appendAll(other);
    }

    public int size() { return whole.tree.size; }

    public boolean containsKey(Object key) { return whole.tree.find(key) != null; }

    public V get(Object key) {
        MapNode<K, V> node = whole.tree.find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) { return whole.tree.put(key, value); }

    public void putAll(Map<? extends K, ? extends V> other) {
        if (size() == 0 && other instanceof SortedMap<?, ?> sorted
                && Objects.equals(sorted.comparator(), comparator())) {
            appendAll(other);
        } else {
            super.putAll(other);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        int expected = whole.tree.changes;
        return whole.computeIfAbsent(key, absent -> ifUnchanged(function.apply(absent), expected));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return whole.merge(key, value, guarded(function));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return whole.compute(key, guarded(function));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return whole.computeIfPresent(key, guarded(function));
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = whole.tree.changes;
        whole.forEach(action);
        ifUnchanged(null, expected);
    }

    public Set<K> keySet() { return navigableKeySet(); }

    public V remove(Object key) { return whole.remove(key); }

    public void clear() { whole.clear(); }

    public Comparator<? super K> comparator() { return whole.comparator(); }

    public K firstKey() { return whole.firstKey(); }

    public K lastKey() { return whole.lastKey(); }

    public Map.Entry<K, V> firstEntry() { return whole.firstEntry(); }

    public Map.Entry<K, V> lastEntry() { return whole.lastEntry(); }

    public Map.Entry<K, V> pollFirstEntry() { return whole.pollFirstEntry(); }

    public Map.Entry<K, V> pollLastEntry() { return whole.pollLastEntry(); }

    public Map.Entry<K, V> lowerEntry(K key) { return whole.lowerEntry(key); }

    public K lowerKey(K key) { return whole.lowerKey(key); }

    public Map.Entry<K, V> floorEntry(K key) { return whole.floorEntry(key); }

    public K floorKey(K key) { return whole.floorKey(key); }

    public Map.Entry<K, V> ceilingEntry(K key) { return whole.ceilingEntry(key); }

    public K ceilingKey(K key) { return whole.ceilingKey(key); }

    public Map.Entry<K, V> higherEntry(K key) { return whole.higherEntry(key); }

    public K higherKey(K key) { return whole.higherKey(key); }

    public Set<Map.Entry<K, V>> entrySet() { return whole.entrySet(); }

    public NavigableSet<K> navigableKeySet() { return whole.navigableKeySet(); }

    public NavigableSet<K> descendingKeySet() { return whole.descendingKeySet(); }

    public NavigableMap<K, V> descendingMap() { return whole.descendingMap(); }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return whole.subMap(from, fromInclusive, to, toInclusive);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return whole.headMap(to, inclusive); }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return whole.tailMap(from, inclusive); }

    public SortedMap<K, V> subMap(K from, K to) { return whole.subMap(from, to); }

    public SortedMap<K, V> headMap(K to) { return whole.headMap(to); }

    public SortedMap<K, V> tailMap(K from) { return whole.tailMap(from); }

    public Object clone() {
        try {
            TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
            copy.whole = new TreeRange<>(comparator());
            copy.appendAll(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void appendAll(Map<? extends K, ? extends V> sorted) { sorted.forEach(whole.tree::append); }

    private <A> BiFunction<A, V, V> guarded(BiFunction<? super A, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        int expected = whole.tree.changes;
        return (first, second) -> ifUnchanged(function.apply(first, second), expected);
    }

    private V ifUnchanged(V value, int expected) {
        if (whole.tree.changes != expected) throw new ConcurrentModificationException();
        return value;
    }
}
