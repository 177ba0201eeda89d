import java.util.*;

class A {
    static <T> List<T> one(T t) {
        return null;
    }
    static <T> T first(List<? extends T> l) {
        return null;
    }
    int n = first(one(first(one(1)))) + 1;
    double d = first(one(1));
    Map<String, List<Integer>> m = new HashMap<>(Map.of("a", one(1)));
}
