class A {
    private int n;
}
class B {
    int m = new A().n;
}
