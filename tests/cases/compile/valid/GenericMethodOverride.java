import java.util.*;

interface A {
    <T extends Comparable<T>> T f(List<T> l);
}
class B implements A {
    public <U extends Comparable<U>> U f(List<U> l) {
        return null;
    }
}
class C implements A {
    public Comparable f(List l) {
        return null;
    }
}
