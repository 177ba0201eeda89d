package java.util;

/**
 * The balanced tree under TreeMap and CrowdedBucket, after Cormen, Leiserson and Rivest. Its shape decides
 * which keys a comparator is asked about, which shows when the comparator is inconsistent. Mirror cases share
 * their code:
 * {@code right} names a side, and so a direction.
 */
final class RedBlackTree<K, V> {
    final Comparator<? super K> order;
    Node<K, V> root;
    int size;
    int changes;

    RedBlackTree(Comparator<? super K> order) { this.order = order; }

    int compare(Object left, K right) {
        return order == null ? ((Comparable<K>) left).compareTo(right) : order.compare((K) left, right);
    }

    Node<K, V> find(Object key) {
        if (order == null) Objects.requireNonNull((Comparable<?>) key);
        Node<K, V> node = root;
        while (node != null) {
            int sign = compare(key, node.key);
            if (sign == 0) break;
            node = sign > 0 ? node.right : node.left;
        }
        return node;
    }

    /** The closest node on one side of the key, or at the key if {@code inclusive}. */
    Node<K, V> nearest(K key, boolean right, boolean inclusive) {
        Node<K, V> best = null;
        Node<K, V> node = root;
        while (node != null) {
            int sign = compare(key, node.key);
            if (sign == 0 && inclusive) return node;
            boolean qualifies = right ? sign < 0 : sign > 0;
            if (qualifies) best = node;
            node = qualifies == right ? node.left : node.right;
        }
        return best;
    }

    Node<K, V> end(boolean right) { return root == null ? null : root.outermost(right); }

    V put(K key, V value) {
        // Even a first key must be comparable.
        if (root == null) compare(key, key);
        Node<K, V> parent = null;
        int sign = 0;
        for (Node<K, V> node = root; node != null; node = sign > 0 ? node.right : node.left) {
            sign = compare(key, node.key);
            if (sign == 0) return node.setValue(value);
            parent = node;
        }
        attach(parent, sign > 0, key, value);
        return null;
    }

    /** Adds a key that is known to follow all others, without asking the comparator. */
    void append(K key, V value) { attach(end(true), true, key, value); }

    void clear() {
        root = null;
        size = 0;
        changes++;
    }

    /** A node with two children stays in the tree and takes over the entry that follows it. */
    void delete(Node<K, V> target) {
        Node<K, V> node = target;
        if (target.left != null && target.right != null) {
            node = target.right.outermost(false);
            target.key = node.key;
            target.value = node.value;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) {
            child.red = false;
        } else if (!node.red) {
            makeUpForBlack(node);
        }
        replace(node, child);
        size--;
        changes++;
    }

    Node<K, V> attach(Node<K, V> parent, boolean right, K key, V value) {
        Node<K, V> node = new Node<>();
        node.key = key;
        node.value = value;
        node.red = true;
        if (parent == null) {
            root = node;
        } else {
            parent.adopt(right, node);
        }
        separateReds(node);
        size++;
        changes++;
        return node;
    }

    private void separateReds(Node<K, V> added) {
        Node<K, V> node = added;
        while (node != root && node.parent.red) {
            Node<K, V> parent = node.parent;
            Node<K, V> grandparent = parent.parent;
            boolean right = parent == grandparent.right;
            Node<K, V> uncle = grandparent.child(!right);
            grandparent.red = true;
            if (isRed(uncle)) {
                parent.red = false;
                uncle.red = false;
                node = grandparent;
            } else {
                Node<K, V> top = node == parent.child(right) ? parent : lift(node);
                lift(top).red = false;
                break;
            }
        }
        root.red = false;
    }

    /** Restores the black heights when the paths through {@code start} lose a black node. */
    private void makeUpForBlack(Node<K, V> start) {
        Node<K, V> node = start;
        while (node != root && !node.red) {
            Node<K, V> parent = node.parent;
            boolean far = node == parent.left;
            if (parent.child(far).red) {
                lift(parent.child(far)).red = false;
                parent.red = true;
            }
            Node<K, V> sibling = parent.child(far);
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) sibling = lift(sibling.child(!far));
                lift(sibling).red = parent.red;
                parent.red = false;
                sibling.child(far).red = false;
                return;
            }
            sibling.red = true;
            node = parent;
        }
        node.red = false;
    }

    /** Rotates a node into its parent's place. */
    private Node<K, V> lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean right = node == parent.right;
        replace(parent, node);
        parent.adopt(right, node.child(!right));
        node.adopt(!right, parent);
        return node;
    }

    private void replace(Node<K, V> old, Node<K, V> replacement) {
        if (old != root) {
            old.parent.adopt(old == old.parent.right, replacement);
            return;
        }
        root = replacement;
        if (replacement != null) replacement.parent = null;
    }

    private static boolean isRed(Node<?, ?> node) { return node != null && node.red; }

    static final class Node<K, V> extends MapNode<K, V> {
        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        boolean red;

        Node<K, V> child(boolean onRight) { return onRight ? right : left; }

        void adopt(boolean onRight, Node<K, V> child) {
            if (onRight) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) child.parent = this;
        }

        Node<K, V> outermost(boolean onRight) {
            Node<K, V> node = this;
            while ((onRight ? node.right : node.left) != null) node = onRight ? node.right : node.left;
            return node;
        }

        Node<K, V> neighbour(boolean onRight) {
            Node<K, V> below = onRight ? right : left;
            if (below != null) return below.outermost(!onRight);
            Node<K, V> node = this;
            while (node.parent != null && node == (onRight ? node.parent.right : node.parent.left))
                node = node.parent;
            return node.parent;
        }
    }
}
