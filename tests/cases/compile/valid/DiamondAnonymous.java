import java.util.*;

class A {
    static <T> void f(Comparator<T> c, T t) {}
    void g() {
        f(new Comparator<>() {
            public int compare(String a, String b) {
                return 0;
            }
        }, "a");
    }
}
