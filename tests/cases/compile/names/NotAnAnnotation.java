class A {
    @String void f() {}
}
