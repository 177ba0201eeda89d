class Reader {
    record Empty() {}
    int read(Object first, Object second) {
        switch (first) {
        case String text:
            System.out.println(text);
        case Empty() when second instanceof int[] numbers:
            return numbers.length;
        default:
            return -1;
        }
    }
}
