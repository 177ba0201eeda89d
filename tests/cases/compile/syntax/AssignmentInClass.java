class A {
    int n;
    n = 1;
}
