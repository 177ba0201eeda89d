class A {
    void f() throw Exception {}
}
