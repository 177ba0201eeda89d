class A {
    void f(Object o) {}
}
class B extends A {
    <T> void f(T o) {}
}
