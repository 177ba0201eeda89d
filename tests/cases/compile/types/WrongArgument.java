class Main {
    void run() {
        "a".charAt("b");
    }
}
