class Main {
    void run() {
        Object o = (Runnable & Comparable<String>) () -> {};
    }
}
