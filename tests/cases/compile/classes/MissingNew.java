class A {
    A a = A();
}
