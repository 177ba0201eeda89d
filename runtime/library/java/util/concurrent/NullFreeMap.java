package java.util.concurrent;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * What the two concurrent maps share, since neither holds null and both may be changed while they are
 * walked.
 */
abstract class NullFreeMap<K, V> extends AbstractMap<K, V> {
    /** The entries for an iterator, which reads one ahead. Removal is left to the view. */
    abstract Iterator<Map.Entry<K, V>> entriesAhead();

    /** The entries for forEach and streams, which look for the next one only when they need it. */
    abstract Iterator<Map.Entry<K, V>> entriesOnDemand();

    public boolean containsKey(Object key) { return get(key) != null; }

    public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }

    public V putIfAbsent(K key, V value) { return super.putIfAbsent(key, Objects.requireNonNull(value)); }

    public V replace(K key, V value) { return super.replace(key, Objects.requireNonNull(value)); }

    public boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public boolean remove(Object key, Object value) { return super.remove(key, value); }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        entriesOnDemand().forEachRemaining(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> {
            if (!replace(key, value, function.apply(key, value))) throw Traversals.refusal();
        });
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapView.OfSet<K, V, Map.Entry<K, V>>(this, entry -> entry) {
            public boolean add(Map.Entry<K, V> entry) {
                if (!(map instanceof ConcurrentHashMap)) throw new UnsupportedOperationException();
                return put(entry.getKey(), entry.getValue()) == null;
            }

            public boolean contains(Object element) {
                return element instanceof Map.Entry<?, ?> entry && entry.getValue() != null
                        && entry.getValue().equals(get(entry.getKey()));
            }

            public boolean remove(Object element) {
                return element instanceof Map.Entry<?, ?> entry
                        && map.remove(entry.getKey(), entry.getValue());
            }
        };
    }

    public Collection<V> values() {
        return new MapView<K, V, V>(this, Map.Entry::getValue) {
            public boolean contains(Object value) { return containsValue(value); }
        };
    }
}
