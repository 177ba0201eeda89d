import java.util.*;

class A<T> {
    class Node {
        T t;
    }
    Node head;
}
class B extends A<String> {
    int n = head.t.length() + new Node().t.length();
    class Leaf extends Node {
        int m = t.length();
    }
}
class C<U> extends A<List<U>> {
    U u = head.t.get(0);
    A<List<U>>.Node o = head;
}
