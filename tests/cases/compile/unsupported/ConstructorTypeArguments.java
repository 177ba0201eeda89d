class A {
    <T> A(T t) {}
    A() {
        <String>this("");
    }
    Object o = new <String>A("");
}
