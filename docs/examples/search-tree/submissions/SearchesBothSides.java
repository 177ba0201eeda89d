import java.util.*;

public class SearchTree {
    private static class TreeNode {
        int value;
        TreeNode left, right;

        TreeNode(int value) {
            this.value = value;
        }
    }

    private TreeNode root;

    public void add(int value) {
        if (root == null) root = new TreeNode(value);
        TreeNode current = root;
        while (current.value != value) {
            if (value < current.value) {
                if (current.left == null) current.left = new TreeNode(value);
                current = current.left;
            } else {
                if (current.right == null) current.right = new TreeNode(value);
                current = current.right;
            }
        }
    }

    public boolean contains(int value) {
        return find(root, value);
    }

    private boolean find(TreeNode node, int value) {
        if (node == null) return false;
        if (node.value == value) return true;
        return find(node.left, value) || find(node.right, value);
    }

    public List<Integer> keys() {
        List<Integer> list = new LinkedList<>();
        inOrder(root, list);
        return list;
    }

    private void inOrder(TreeNode node, List<Integer> list) {
        if (node == null) return;
        inOrder(node.left, list);
        list.add(node.value);
        inOrder(node.right, list);
    }
}
