class A {
    void _() {}
}
