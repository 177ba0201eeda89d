class Main {
    void run() {
        Math.abs(int n);
    }
}
