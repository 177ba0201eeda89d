import java.util.*;

class A<T> {
    class Node {}
    static class S<T> {}
    Node[] a = (Node[]) new A.Node[1];
    S<T>[] b = new S[1];
    List<?>[] c = new List<?>[1];
    T[][] d = (T[][]) new Object[1][1];
    boolean f(Object o) {
        return o instanceof A.Node || o instanceof A<?> x && x.a == a;
    }
}
