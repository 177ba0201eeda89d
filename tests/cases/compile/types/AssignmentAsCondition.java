class Main {
    void run() {
        int n = 1;
        if (n = 2) {}
    }
}
