class A<T> {
    class Node {}
    static void f(Node n) {}
}
