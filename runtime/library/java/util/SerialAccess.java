package java.util;

/**
 * The insides of collections that object streams need. They are in another package, and call this through C.
 */
final class SerialAccess {
    private SerialAccess() {}

    static int[] tableOf(Object hashed) {
        HashMap<?, ?> map = hashed instanceof HashSet<?> set ? set.members : (HashMap<?, ?>) hashed;
        return map instanceof LinkedHashMap<?, ?> linked && linked.accessOrder ? null
                                                                               : map.thresholdAndCapacity();
    }

    static void append(Object sorted, Object key, Object value) {
        if (sorted instanceof TreeSet) {
            ((TreeSet<Object>) sorted).range.tree.append(key, HashSet.MEMBER);
        } else {
            ((TreeMap<Object, Object>) sorted).whole.tree.append(key, value);
        }
    }
}
