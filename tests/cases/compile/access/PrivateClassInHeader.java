class Tree implements Comparable<Tree.Node> {
    private static class Node {}
    public int compareTo(Node node) { return 0; }
}
