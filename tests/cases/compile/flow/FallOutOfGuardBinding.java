class Reader {
    record Empty() {}
    int read(Object first, Object second) {
        switch (first) {
        case Empty() when second instanceof int[] numbers:
        default:
            return -1;
        }
    }
}
