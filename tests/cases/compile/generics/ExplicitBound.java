class A {
    <T extends Number> void f(T t) {
        this.<String>f("");
    }
}
