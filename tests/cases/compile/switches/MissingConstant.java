enum E {
    A, B;
    int f() {
        return switch (this) {
            case A -> 1;
        };
    }
}
