import java.util.*;

class A implements Comparable {
    public int compareTo(Object o) {
        List<A> l = null;
        Collections.sort(l);
        A a = Collections.max(l);
        Comparator<A> c = Comparator.naturalOrder();
        new TreeMap<A, A>();
        return 0;
    }
}
