class Main {
    void run() {
        Math.abs(Math.abs(1);
    }
}
