class Main {
    void run() {
        Object o = 1;
        if (o instanceof String s || o instanceof Integer s) {}
    }
}
