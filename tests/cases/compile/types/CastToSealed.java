sealed interface A {}
final class B implements A {}
interface C {}
class D {
    C c(A a) {
        return (C) a;
    }
}
