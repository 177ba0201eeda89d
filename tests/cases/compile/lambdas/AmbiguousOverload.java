import java.util.function.*;

class A {
    void f(Function<String, String> g) {}
    void f(ToIntFunction<String> g) {
        f(s -> 1);
    }
}
