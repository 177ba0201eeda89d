interface A {
    default void f() {}
}
interface B extends A {
    default void f() {}
}
class C implements A, B {
    public void f() {
        A.super.f();
    }
}
