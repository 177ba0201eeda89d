class A {
    static void f() {}
}
class B extends A {
    @Override static void f() {}
}
