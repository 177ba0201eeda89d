abstract class A {
    Object o = new A();
}
