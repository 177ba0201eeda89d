class Reader {
    int read(Object value) {
    outer:
    inner:
        while (!(value instanceof String text))
            break outer;
        return text.length();
    }
}
