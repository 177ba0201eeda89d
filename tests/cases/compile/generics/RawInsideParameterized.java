class Tree<K> {
    class Node<V> {}
    Tree<String>.Node root;
}
