abstract class A {
    public abstract String toString();
}
class B extends A {
    public String toString() {
        return "";
    }
}
