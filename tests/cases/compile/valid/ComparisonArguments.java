class A {
    void f(boolean a, boolean b) {
        int i = 0, j = 1;
        f(i < j, j > i);
    }
}
