interface A {
    int N;
}
