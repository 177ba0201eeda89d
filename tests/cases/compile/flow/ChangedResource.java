class A {
    void f(AutoCloseable c) throws Exception {
        c = null;
        try (c) {}
    }
}
