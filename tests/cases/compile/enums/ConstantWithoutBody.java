enum E {
    A;
    abstract void f();
}
