interface A {
    default void f() {}
}
interface B {
    void f();
}
interface C extends A, B {}
