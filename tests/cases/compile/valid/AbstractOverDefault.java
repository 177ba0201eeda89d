interface A {
    default void f() {}
}
abstract class B {
    public abstract void f();
}
abstract class C extends B implements A {}
