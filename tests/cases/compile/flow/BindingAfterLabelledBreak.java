class Reader {
    long read(Object value) {
    out:
        if (!(value instanceof long[] numbers))
            break out;
        return numbers[0];
    }
}
