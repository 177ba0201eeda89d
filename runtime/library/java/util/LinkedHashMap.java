package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    final boolean accessOrder;
    private Entry<K, V> eldest;
    private Entry<K, V> youngest;
    /** True while putFirst is at work. */
    private boolean addingEldest;

    public LinkedHashMap() {
        this(FIRST_CAPACITY, USUAL_LOAD, false);
        hasDefaultCapacity = true;
    }

    public LinkedHashMap(int capacity) { this(capacity, USUAL_LOAD, false); }

    public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
        linked = true;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> other) {
        this();
        startAsCopyOf(other);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<>(capacityFor(mappings, "mappings"));
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public void clear() {
        super.clear();
        eldest = null;
        youngest = null;
    }

    public V putFirst(K key, V value) { return putAtEnd(key, value, true); }

    public V putLast(K key, V value) { return putAtEnd(key, value, false); }

    public SequencedMap<K, V> reversed() { return new Reversed(); }

    private V putAtEnd(K key, V value, boolean first) {
        Entry<K, V> entry = (Entry<K, V>) find(key);
        if (entry != null) {
            moveToEnd(entry, first);
            return entry.setValue(value);
        }
        addingEldest = first;
        try {
            return put(key, value);
        } finally {
            addingEldest = false;
        }
    }

    private void moveToEnd(Entry<K, V> entry, boolean first) {
        if (entry == (first ? eldest : youngest)) return;
        detached(entry);
        chain(entry, first);
        changes++;
    }

    private void chain(Entry<K, V> entry, boolean first) {
        Entry<K, V> older = first ? null : youngest;
        Entry<K, V> younger = first ? eldest : null;
        join(older, entry);
        join(entry, younger);
    }

    private void join(Entry<K, V> older, Entry<K, V> younger) {
        if (older == null) {
            eldest = younger;
        } else {
            older.younger = younger;
        }
        if (younger == null) {
            youngest = older;
        } else {
            younger.older = older;
        }
    }

    Node<K, V> firstNode() { return eldest; }

    Node<K, V> nodeAfter(Node<K, V> node) { return ((Entry<K, V>) node).younger; }

    Node<K, V> newLinkedNode() {
        Entry<K, V> entry = new Entry<>();
        chain(entry, addingEldest);
        return entry;
    }

    void used(Node<K, V> node) {
        if (accessOrder) moveToEnd((Entry<K, V>) node, false);
    }

    void grew() {
        Entry<K, V> candidate = eldest;
        if (!copying && removeEldestEntry(candidate) && find(candidate.key) == candidate) detach(candidate);
    }

    void detached(Node<K, V> node) {
        Entry<K, V> entry = (Entry<K, V>) node;
        join(entry.older, entry.younger);
        entry.older = null;
        entry.younger = null;
    }

    void forget() {
        super.forget();
        eldest = null;
        youngest = null;
    }

    private static final class Entry<K, V> extends Node<K, V> {
        LinkedHashMap.Entry<K, V> older;
        LinkedHashMap.Entry<K, V> younger;
    }

    private final class BackwardCursor extends Cursor<Map.Entry<K, V>> {
        BackwardCursor() { super(MapNode.ENTRY, youngest); }

        public Map.Entry<K, V> next() {
            Map.Entry<K, V> entry = super.next();
            upcoming = ((Entry<K, V>) entry).older;
            return entry;
        }
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        public int size() { return size; }

        public boolean containsKey(Object key) { return LinkedHashMap.this.containsKey(key); }

        public V get(Object key) { return LinkedHashMap.this.get(key); }

        public V put(K key, V value) { return LinkedHashMap.this.put(key, value); }

        public V putFirst(K key, V value) { return putAtEnd(key, value, false); }

        public V putLast(K key, V value) { return putAtEnd(key, value, true); }

        public V remove(Object key) { return LinkedHashMap.this.remove(key); }

        public void clear() { LinkedHashMap.this.clear(); }

        public SequencedMap<K, V> reversed() { return LinkedHashMap.this; }

        public Set<Map.Entry<K, V>> entrySet() {
            return new MapEntries<K, V>(this) {
                public Iterator<Map.Entry<K, V>> iterator() { return new BackwardCursor(); }
            };
        }
    }
}
