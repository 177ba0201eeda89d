import java.io.*;

interface A {
    void f() throws IOException;
}
interface B {
    void f();
}
interface C extends A, B {
    default void g() {
        f();
    }
}
