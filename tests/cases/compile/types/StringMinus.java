class Main {
    void run() {
        String s = "a" + 1 - 2;
    }
}
