import java.util.*;
import java.util.function.*;

class A {
    void f(Function<String, String> g) {}
    void f(BinaryOperator<String> g) {
        f(s -> s);
        f((a, b) -> a);
        f(String::trim);
        f(String::concat);
        Comparator<String> c = Comparator.comparing(String::length);
        c = c.thenComparing(String::compareTo).thenComparing(String::length).thenComparing(String::toString);
    }
}
