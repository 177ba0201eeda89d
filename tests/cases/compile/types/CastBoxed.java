class Main {
    void run() {
        Object o = (Comparable<String>) 1;
    }
}
