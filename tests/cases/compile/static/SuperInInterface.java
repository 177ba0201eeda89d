interface A {
    default int f() {
        return super.hashCode();
    }
}
