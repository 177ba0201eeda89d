class A {
    private A() {}
}
class B extends A {}
