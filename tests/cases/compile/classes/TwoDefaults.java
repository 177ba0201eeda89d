interface A {
    default void f() {}
}
interface B {
    default void f() {}
}
class C implements A, B {}
