abstract class A {
    abstract synchronized void f();
}
