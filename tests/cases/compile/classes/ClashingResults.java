interface A {
    int f();
}
interface B {
    void f();
}
abstract class C implements A, B {}
