class A {
    A();
}
