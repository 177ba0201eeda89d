record R() {
    abstract void f();
}
