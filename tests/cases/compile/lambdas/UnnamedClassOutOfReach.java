class Owner {
    private interface Secret { void run(); }
    static void one(Secret secret) {}
    static void all(Secret... secrets) {}
}

class A<T> {
    static void nothing() {}
    void f() {
        Owner.one(() -> {});
        Owner.all();
        Runnable action = A<String>::nothing;
    }
}
