class A {
    private int n;
    <T extends A> int f(T t) {
        return t.n;
    }
}
