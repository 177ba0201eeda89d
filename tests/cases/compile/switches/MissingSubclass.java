sealed interface S {}
record A() implements S {}
record B() implements S {
    int f(S s) {
        return switch (s) {
            case A a -> 1;
        };
    }
}
