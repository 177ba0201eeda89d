class A {
    void f(int n) {
        if (n > 0) {
            n--;
    }

    void g() {}
}
