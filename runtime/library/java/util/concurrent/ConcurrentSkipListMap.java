package java.util.concurrent;

import assay.Machine;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Keeps its entries in a TreeMap, or in a view of one. An iterator finds each entry by the key before it. */
public class ConcurrentSkipListMap<K, V>
        extends NullFreeMap<K, V> implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    private final NavigableMap<K, V> tree;
    /** The map that this one is a view of, or itself. Only its counts are kept. */
    private final ConcurrentSkipListMap<K, V> whole;
    private int additions, changes;

    public ConcurrentSkipListMap() { this((Comparator<K>) null); }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        tree = new TreeMap<>(order);
        whole = this;
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    private ConcurrentSkipListMap(NavigableMap<K, V> tree, ConcurrentSkipListMap<K, V> whole) {
        this.tree = tree;
        this.whole = whole;
    }

    public V get(Object key) { return tree.get(Objects.requireNonNull(key)); }

    public V put(K key, V value) {
        if (!(Objects.requireNonNull(key) instanceof Comparable) && comparator() == null)
            throw Machine.unsupported("a key of a skip list that is not Comparable");
        V old = tree.put(key, Objects.requireNonNull(value));
        whole.changes++;
        if (old == null) whole.additions++;
        return old;
    }

    public V remove(Object key) { return changing().remove(Objects.requireNonNull(key)); }

    private NavigableMap<K, V> changing() {
        whole.changes++;
        return tree;
    }

    public void clear() { changing().clear(); }

    public Map.Entry<K, V> pollFirstEntry() { return changing().pollFirstEntry(); }

    public Map.Entry<K, V> pollLastEntry() { return changing().pollLastEntry(); }

    public int size() { return tree.size(); }

    public boolean isEmpty() { return tree.isEmpty(); }

    public Comparator<? super K> comparator() { return tree.comparator(); }

    public K firstKey() { return tree.firstKey(); }

    public K lastKey() { return tree.lastKey(); }

    public Map.Entry<K, V> firstEntry() { return tree.firstEntry(); }

    public Map.Entry<K, V> lastEntry() { return tree.lastEntry(); }

    public Map.Entry<K, V> lowerEntry(K key) { return tree.lowerEntry(Objects.requireNonNull(key)); }

    public K lowerKey(K key) { return tree.lowerKey(Objects.requireNonNull(key)); }

    public Map.Entry<K, V> floorEntry(K key) { return tree.floorEntry(Objects.requireNonNull(key)); }

    public K floorKey(K key) { return tree.floorKey(Objects.requireNonNull(key)); }

    public Map.Entry<K, V> ceilingEntry(K key) { return tree.ceilingEntry(Objects.requireNonNull(key)); }

    public K ceilingKey(K key) { return tree.ceilingKey(Objects.requireNonNull(key)); }

    public Map.Entry<K, V> higherEntry(K key) { return tree.higherEntry(Objects.requireNonNull(key)); }

    public K higherKey(K key) { return tree.higherKey(Objects.requireNonNull(key)); }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return view(() -> tree.subMap(from, fromInclusive, to, toInclusive));
    }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) {
        return view(() -> tree.headMap(to, inclusive));
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return view(() -> tree.tailMap(from, inclusive));
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, K to) { return view(() -> tree.subMap(from, to)); }

    public ConcurrentNavigableMap<K, V> headMap(K to) { return view(() -> tree.headMap(to)); }

    public ConcurrentNavigableMap<K, V> tailMap(K from) { return view(() -> tree.tailMap(from)); }

    public ConcurrentNavigableMap<K, V> descendingMap() { return view(() -> tree.descendingMap()); }

    /** The JDK's skip list has rules and messages of its own for a bad range. */
    private ConcurrentNavigableMap<K, V> view(Supplier<SortedMap<K, V>> range) {
        try {
            return new ConcurrentSkipListMap<>((NavigableMap<K, V>) range.get(), whole);
        } catch (IllegalArgumentException | NullPointerException refused) {
            throw Machine.unsupported("a bad range of a skip list");
        }
    }

    public NavigableSet<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() { return new SkipListKeys<>(this, null); }

    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public ConcurrentSkipListMap<K, V> clone() {
        return new ConcurrentSkipListMap<K, V>((SortedMap<K, V>) this);
    }

    Iterator<Map.Entry<K, V>> entriesOnDemand() {
        return Traversals.unchanging(this::entriesAhead, () -> whole.changes);
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> tree.put(key, Objects.requireNonNull(function.apply(key, value))));
    }

    Iterator<Map.Entry<K, V>> entriesAhead() {
        return new Iterator<Map.Entry<K, V>>() {
            private Map.Entry<K, V> upcoming = tree.firstEntry();
            private int knownAdditions = whole.additions, knownSize = whole.size();

            public boolean hasNext() { return upcoming != null; }

            public Map.Entry<K, V> next() {
                Map.Entry<K, V> entry = upcoming;
                if (entry == null) throw new NoSuchElementException();
                // From a removed entry the JDK may step past one that was added since.
                int added = whole.additions - knownAdditions;
                if (added > 0 && whole.size() != knownSize + added) throw Traversals.refusal();
                knownAdditions = whole.additions;
                knownSize = whole.size();
                upcoming = tree.higherEntry(entry.getKey());
                return entry;
            }
        };
    }
}
