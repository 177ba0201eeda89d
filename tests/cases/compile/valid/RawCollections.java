import java.util.*;

class A {
    void f(List raw, Map m, Comparator c) {
        Collections.sort(raw);
        Collections.sort(raw, c);
        List<String> s = new ArrayList<>(raw);
        for (Object o : m.entrySet()) {}
        Iterator<String> i = raw.iterator();
        Object o = Collections.max(raw);
        s.sort(c);
        raw.forEach(x -> x.hashCode());
    }
}
