class Main {
    void run() {
        int n = "a".length;
    }
}
