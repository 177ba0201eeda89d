class A {
    String toString() {
        return "";
    }
}
