class A {
    final int n;
    A() {}
}
