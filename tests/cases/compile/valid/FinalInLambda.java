import java.util.function.*;

class A {
    final int n;
    Supplier<Integer> s = () -> ((A) this).n;
    Object o = new Object() {
        int m() {
            return n;
        }
    };
    A() {
        n = 1;
        Runnable r = () -> System.out.println(n);
    }
}
