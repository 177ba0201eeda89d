class Main {
    void run() {
        while (true) {}
        int n;
    }
}
