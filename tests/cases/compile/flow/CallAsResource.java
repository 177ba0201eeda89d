class A {
    AutoCloseable g() throws Exception {
        try (g()) {}
        return null;
    }
}
