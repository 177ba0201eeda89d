class A<T> {
    class Node {}
    boolean f(Object o) {
        return o instanceof Node;
    }
}
