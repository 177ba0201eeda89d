import java.util.function.*;

interface I {
    default int f() {
        return 1;
    }
}
class A implements I {
    IntSupplier s = I.super::f;
    class B {
        Supplier<String> t = A.super::toString;
        String u = A.super.toString();
        Supplier<B> v = B::new;
    }
}
