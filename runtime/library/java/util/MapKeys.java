package java.util;

/** A map's live set of keys. */
class MapKeys<K, V> extends AbstractSet<K> {
    private final Map<K, V> map;

    MapKeys(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }

    public Iterator<K> iterator() { return Elements.mapped(map.entrySet().iterator(), Map.Entry::getKey); }

    public boolean contains(Object key) { return map.containsKey(key); }

    public boolean remove(Object key) {
        int before = map.size();
        map.remove(key);
        return map.size() != before;
    }

    public void clear() { map.clear(); }
}
