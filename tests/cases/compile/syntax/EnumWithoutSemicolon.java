enum E {
    A, B int n;
}
