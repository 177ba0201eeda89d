class Reader {
    boolean read(Object first, Object second, boolean left) {
        return left ? first instanceof String text : second instanceof String text;
    }
}
