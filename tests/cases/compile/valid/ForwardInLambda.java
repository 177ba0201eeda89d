class A {
    Runnable r = () -> {
        this.n++;
        m = 1;
    };
    int n, m;
}
