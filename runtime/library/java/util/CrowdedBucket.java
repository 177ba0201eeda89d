package java.util;

/**
 * A search tree over one long chain of a HashMap, ordered by hash and then by compareTo. It also decides the
 * order of the chain, as seen on the JDK: a new node follows its parent in the tree, and the root comes
 * first. Keys that compareTo cannot tell apart are placed by identity, so that no program can rely on their
 * order.
 *
 * A branch's key is a node of the chain, and its value is the node before that one.
 */
final class CrowdedBucket<K, V> {
    private final RedBlackTree<HashMap.Node<K, V>, HashMap.Node<K, V>> tree = new RedBlackTree<>(null);
    private HashMap.Node<K, V>[] buckets;
    private int index;

    CrowdedBucket(HashMap.Node<K, V>[] buckets, int index) {
        movedTo(buckets, index);
        HashMap.Node<K, V> previous = null;
        for (HashMap.Node<K, V> node = buckets[index]; node != null; node = node.next) {
            plant(node);
            node.branch.value = previous;
            previous = node;
        }
        leadWithRoot();
    }

    CrowdedBucket<K, V> movedTo(HashMap.Node<K, V>[] buckets, int index) {
        this.buckets = buckets;
        this.index = index;
        return this;
    }

    static void disperse(HashMap.Node<?, ?> chain) {
        for (HashMap.Node<?, ?> node = chain; node != null; node = node.next) node.branch = null;
    }

    HashMap.Node<K, V> find(int hash, Object key) { return search(tree.root, hash, key); }

    void add(HashMap.Node<K, V> node) {
        insertAfter(plant(node), node);
        leadWithRoot();
    }

    /** Whether the bucket is still crowded. An iterator needs the rest of the chain to keep its order. */
    boolean remove(HashMap.Node<K, V> node, boolean isIterating) {
        unlink(node);
        if (buckets[index] == null || !isIterating && isSparse()) {
            disperse(buckets[index]);
            return false;
        }
        tree.delete(node.branch);
        // Deleting may move another node into this branch.
        node.branch.key.branch = node.branch;
        if (!isIterating) leadWithRoot();
        return true;
    }

    private boolean isSparse() {
        return tree.root.right == null || tree.root.left == null || tree.root.left.left == null;
    }

    private HashMap.Node<K, V> search(RedBlackTree.Node<HashMap.Node<K, V>, ?> start, int hash, Object key) {
        for (RedBlackTree.Node<HashMap.Node<K, V>, ?> branch = start; branch != null;) {
            HashMap.Node<K, V> node = branch.key;
            if (node.hash == hash && Objects.equals(key, node.key)) return node;
            int sign = compare(hash, key, node);
            HashMap.Node<K, V> found = sign == 0 ? search(branch.right, hash, key) : null;
            if (found != null) return found;
            branch = sign > 0 ? branch.right : branch.left;
        }
        return null;
    }

    /** Returns the node under which it was put. */
    private HashMap.Node<K, V> plant(HashMap.Node<K, V> node) {
        RedBlackTree.Node<HashMap.Node<K, V>, HashMap.Node<K, V>> parent = null;
        int sign = 0;
        for (var branch = tree.root; branch != null; branch = branch.child(sign > 0)) {
            parent = branch;
            sign = compare(node.hash, node.key, branch.key);
            if (sign == 0) sign = breakTie(node.key, branch.key.key);
        }
        node.branch = tree.attach(parent, sign > 0, node, null);
        return parent == null ? null : parent.key;
    }

    private static int compare(int hash, Object key, HashMap.Node<?, ?> node) {
        if (hash != node.hash) return hash > node.hash ? 1 : -1;
        if (!(key instanceof Comparable) || node.key == null || key.getClass() != node.key.getClass())
            return 0;
        // The JDK trusts only a class that itself declares to be comparable with its own kind.
        if (Comparable.class.isAssignableFrom(key.getClass().getSuperclass())) return 0;
        try {
            return ((Comparable<Object>) key).compareTo(node.key);
        } catch (ClassCastException comparableWithOthers) {
            return 0;
        }
    }

    private static int breakTie(Object left, Object right) {
        if (left != null && right != null && left.getClass() != right.getClass())
            return left.getClass().getName().compareTo(right.getClass().getName());
        return Integer.compare(System.identityHashCode(left), System.identityHashCode(right));
    }

    private void leadWithRoot() {
        unlink(tree.root.key);
        insertAfter(null, tree.root.key);
    }

    private void unlink(HashMap.Node<K, V> node) { join(node.branch.value, node.next); }

    private void insertAfter(HashMap.Node<K, V> previous, HashMap.Node<K, V> node) {
        join(node, previous == null ? buckets[index] : previous.next);
        join(previous, node);
    }

    private void join(HashMap.Node<K, V> first, HashMap.Node<K, V> second) {
        if (first == null) {
            buckets[index] = second;
        } else {
            first.next = second;
        }
        if (second != null) second.branch.value = first;
    }
}
