class A<T> {
    void f(T t) {}
}
class B extends A<String> {
    void f(Object o) {}
    void f(String s) {}
}
