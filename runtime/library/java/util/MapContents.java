package java.util;

/** What equals, hashCode and toString mean for a map. */
final class MapContents {
    private MapContents() {}

    static boolean equal(Map<?, ?> map, Object other) {
        if (!(other instanceof Map<?, ?> theirs) || theirs.size() != map.size()) return false;
        try {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (!holds(theirs, entry.getKey(), entry.getValue())) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreignKey) {
            return false;
        }
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        return Elements.same(value, map.get(key)) && (value != null || map.containsKey(key));
    }

    static int hash(Map<?, ?> map) {
        int sum = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) sum += entry.hashCode();
        return sum;
    }

    static String text(Map<?, ?> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            text.append(separator).append(entry.getKey() == map ? "(this Map)" : entry.getKey());
            text.append('=').append(entry.getValue() == map ? "(this Map)" : entry.getValue());
            separator = ", ";
        }
        return text.append('}').toString();
    }

    /** Gives the key the value that a remapping function chose, where null means none. */
    static <K, V> V settle(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }
}
