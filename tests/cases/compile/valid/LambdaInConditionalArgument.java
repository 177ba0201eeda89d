import java.util.function.*;

class A {
    void f(Function<String, Integer> g, boolean b) {
        f(b ? String::length : s -> 1, b);
        f(switch (1) {
            default -> s -> 1;
        }, b);
        f((s -> 1), b);
    }
}
