interface A {
    int N = M + 1;
    int M = 2;
}
