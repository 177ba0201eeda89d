interface A {
    <T> void f(T t);
}
class B implements A {
    public <T extends Number> void f(T t) {}
}
