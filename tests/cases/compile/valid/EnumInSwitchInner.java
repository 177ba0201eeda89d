enum E {
    A, B;
    static E of(int n) {
        return switch (n) {
            case 0 -> A;
            default -> {
                E e = B;
                yield e;
            }
        };
    }
    static final int K = 1;
    E() {
        int n = K;
    }
    E next() {
        return values()[1];
    }
}
