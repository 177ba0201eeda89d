import java.util.*;

class A {
    static <T> T id(T t) {
        return t;
    }
    boolean b;
    int n = b ? id(1) : 2;
    long m = (b ? id(1) : id(2)) + 1;
    List<String> l = id(b ? new ArrayList<>() : List.of("a"));
}
