class A<T> {
    class Node {}
    Node[] a = new Node[1];
}
