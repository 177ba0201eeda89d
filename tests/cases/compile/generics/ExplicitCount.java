class A {
    <T> void f(T t) {
        this.<String, String>f("");
    }
}
