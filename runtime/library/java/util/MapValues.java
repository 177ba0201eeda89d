package java.util;

/** A map's live collection of values. */
class MapValues<K, V> extends AbstractCollection<V> {
    private final Map<K, V> map;

    MapValues(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }

    public Iterator<V> iterator() { return Elements.mapped(map.entrySet().iterator(), Map.Entry::getValue); }

    public boolean contains(Object value) { return map.containsValue(value); }

    public void clear() { map.clear(); }
}
