package java.util;

/** The part of a tree between two optional bounds, in either direction: every view of a TreeMap. */
final class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    final RedBlackTree<K, V> tree;
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean ascending;

    TreeRange(Comparator<? super K> order) { this(new RedBlackTree<>(order), null, null, true); }

    private TreeRange(RedBlackTree<K, V> tree, Bound<K> low, Bound<K> high, boolean ascending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
    }

    public Comparator<? super K> comparator() {
        return ascending ? tree.order : Collections.reverseOrder(tree.order);
    }

    public int size() {
        if (isWhole()) return tree.size;
        int count = 0;
        for (Iterator<K> keys = keyCursor(); keys.hasNext(); keys.next()) count++;
        return count;
    }

    public boolean isEmpty() { return end(false) == null; }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        MapNode<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (!includes(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        if (node == null) return null;
        V old = node.value;
        tree.delete(node);
        return old;
    }

    public void clear() {
        if (isWhole()) {
            tree.clear();
        } else {
            Elements.removeMatching(keyCursor(), key -> true);
        }
    }

    public K firstKey() { return existingKey(end(!ascending)); }

    public K lastKey() { return existingKey(end(ascending)); }

    public Map.Entry<K, V> firstEntry() { return Elements.snapshot(end(!ascending)); }

    public Map.Entry<K, V> lastEntry() { return Elements.snapshot(end(ascending)); }

    public Map.Entry<K, V> pollFirstEntry() { return take(end(!ascending)); }

    public Map.Entry<K, V> pollLastEntry() { return take(end(ascending)); }

    public Map.Entry<K, V> lowerEntry(K key) { return Elements.snapshot(nearest(key, !ascending, false)); }

    public Map.Entry<K, V> floorEntry(K key) { return Elements.snapshot(nearest(key, !ascending, true)); }

    public Map.Entry<K, V> ceilingEntry(K key) { return Elements.snapshot(nearest(key, ascending, true)); }

    public Map.Entry<K, V> higherEntry(K key) { return Elements.snapshot(nearest(key, ascending, false)); }

    public K lowerKey(K key) { return keyOf(nearest(key, !ascending, false)); }

    public K floorKey(K key) { return keyOf(nearest(key, !ascending, true)); }

    public K ceilingKey(K key) { return keyOf(nearest(key, ascending, true)); }

    public K higherKey(K key) { return keyOf(nearest(key, ascending, false)); }

    public TreeRange<K, V> descendingMap() { return new TreeRange<>(tree, low, high, !ascending); }

    public TreeRange<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        Bound<K> start = bound(from, fromInclusive, "fromKey");
        Bound<K> stop = bound(to, toInclusive, "toKey");
        if ((ascending ? tree.compare(from, to) : tree.compare(to, from)) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return between(start, stop);
    }

    public TreeRange<K, V> headMap(K to, boolean inclusive) {
        return between(ascending ? low : high, bound(to, inclusive, "toKey"));
    }

    public TreeRange<K, V> tailMap(K from, boolean inclusive) {
        return between(bound(from, inclusive, "fromKey"), ascending ? high : low);
    }

    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }

    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public Set<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() { return new TreeKeys<>(this); }

    public NavigableSet<K> descendingKeySet() { return new TreeKeys<>(descendingMap()); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Cursor<>(false); }
        };
    }

    boolean isWhole() { return low == null && high == null; }

    Iterator<K> keyCursor() { return new Cursor<>(true); }

    static <K> K keyOf(Map.Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private K existingKey(MapNode<K, V> node) {
        if (node == null) throw new NoSuchElementException();
        return node.key;
    }

    private Map.Entry<K, V> take(RedBlackTree.Node<K, V> node) {
        Map.Entry<K, V> entry = Elements.snapshot(node);
        if (node != null) tree.delete(node);
        return entry;
    }

    private TreeRange<K, V> between(Bound<K> start, Bound<K> stop) {
        return new TreeRange<>(tree, ascending ? start : stop, ascending ? stop : start, ascending);
    }

    /** An exclusive bound may lie on an exclusive bound of this range. */
    private Bound<K> bound(K key, boolean inclusive, String role) {
        tree.compare(key, key);
        boolean inside = inclusive ? includes(key)
                                   : (low == null || tree.compare(key, low.key) >= 0)
                        && (high == null || tree.compare(key, high.key) <= 0);
        if (!inside) throw new IllegalArgumentException(role + " out of range");
        return new Bound<>(key, inclusive);
    }

    private boolean beyond(Object key, boolean right) {
        Bound<K> bound = right ? high : low;
        if (bound == null) return false;
        int sign = tree.compare(key, bound.key);
        return sign == 0 ? !bound.inclusive : (sign > 0) == right;
    }

    private boolean includes(Object key) { return isWhole() || !beyond(key, false) && !beyond(key, true); }

    private RedBlackTree.Node<K, V> find(Object key) { return includes(key) ? tree.find(key) : null; }

    private RedBlackTree.Node<K, V> end(boolean right) {
        Bound<K> bound = right ? high : low;
        return unlessBeyond(
                bound == null ? tree.end(right) : tree.nearest(bound.key, !right, bound.inclusive), !right);
    }

    private RedBlackTree.Node<K, V> nearest(K key, boolean right, boolean inclusive) {
        return beyond(key, !right) ? end(!right) : unlessBeyond(tree.nearest(key, right, inclusive), right);
    }

    private RedBlackTree.Node<K, V> unlessBeyond(RedBlackTree.Node<K, V> node, boolean right) {
        return node == null || beyond(node.key, right) ? null : node;
    }

    private static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final class Cursor<T> implements Iterator<T> {
        private final boolean keysOnly;
        private RedBlackTree.Node<K, V> upcoming = end(!ascending);
        private RedBlackTree.Node<K, V> returned;
        private int expectedChanges = tree.changes;

        Cursor(boolean keysOnly) { this.keysOnly = keysOnly; }

        public boolean hasNext() { return upcoming != null; }

        public T next() {
            if (upcoming == null) throw new NoSuchElementException();
            if (tree.changes != expectedChanges) throw new ConcurrentModificationException();
            returned = upcoming;
            upcoming = returned.neighbour(ascending);
            if (low != null || high != null) upcoming = unlessBeyond(upcoming, ascending);
            return (T) (keysOnly ? returned.key : returned);
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (tree.changes != expectedChanges) throw new ConcurrentModificationException();
            if (ascending && upcoming != null && returned.left != null && returned.right != null)
                upcoming = returned;
            tree.delete(returned);
            returned = null;
            expectedChanges = tree.changes;
        }
    }
}
