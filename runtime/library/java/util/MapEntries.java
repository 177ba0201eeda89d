package java.util;

/** The live set of entries of a map that has its own size, lookup and removal. */
abstract class MapEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    MapEntries(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }

    public boolean contains(Object element) {
        return element instanceof Map.Entry<?, ?> entry
                && MapContents.holds(map, entry.getKey(), entry.getValue());
    }

    public boolean remove(Object element) {
        if (!contains(element)) return false;
        map.remove(((Map.Entry<?, ?>) element).getKey());
        return true;
    }

    public void clear() { map.clear(); }
}
