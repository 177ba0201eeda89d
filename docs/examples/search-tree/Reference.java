import java.util.*;

/*
A set of ints as a binary search tree, with no balancing.

@Scenario("keys come in order, once each") {
    SearchTree tree = treeOf(5, 2, 8, 2, 6);
    tree.keys();
    tree.contains(6);
    tree.contains(7);
} @Points(2)
@Scenario("a key that is there needs no new node") {
    SearchTree tree = treeOf(5, 2, 8);
    @CheckObjectAllocations
    tree.add(8);
}
@Scenario("a search follows one path") {
    SearchTree tree = treeOf(new Random(1).ints(200, 0, 1000).toArray());
    @CountSteps(atMost 200%)
    tree.contains(1000);
} @Points(2) @Hint("One comparison tells which subtree can hold the key.")
@Forbid(TreeSet, TreeMap)
*/
public class SearchTree {
    private static class Node {
        final int key;
        Node left, right;

        Node(int key) {
            this.key = key;
        }
    }

    private Node root;

    public void add(int key) {
        root = add(root, key);
    }

    private static Node add(Node node, int key) {
        if (node == null) return new Node(key);
        if (key < node.key) node.left = add(node.left, key);
        if (key > node.key) node.right = add(node.right, key);
        return node;
    }

    public boolean contains(int key) {
        Node node = root;
        while (node != null && node.key != key) node = key < node.key ? node.left : node.right;
        return node != null;
    }

    public List<Integer> keys() {
        List<Integer> keys = new ArrayList<>();
        collect(root, keys);
        return keys;
    }

    private static void collect(Node node, List<Integer> keys) {
        if (node == null) return;
        collect(node.left, keys);
        keys.add(node.key);
        collect(node.right, keys);
    }

    // @Fixture
    static SearchTree treeOf(int... keys) {
        SearchTree tree = new SearchTree();
        for (int key : keys) tree.add(key);
        return tree;
    }
}
