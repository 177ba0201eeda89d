class A {
    int _;
}
