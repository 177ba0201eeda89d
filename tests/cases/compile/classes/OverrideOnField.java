class A {
    @Override int n;
}
