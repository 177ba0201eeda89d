class Reader {
    boolean read(Object value, String text) { return value instanceof String text; }
}
