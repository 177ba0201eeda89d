import java.util.function.*;

class A {
    void f(Runnable r) {}
    void f(Supplier<String> s) {
        f(() -> System.out.println());
    }
}
