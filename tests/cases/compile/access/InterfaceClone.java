interface I {}
class A {
    Object f(I i) throws Exception {
        return i.clone();
    }
}
