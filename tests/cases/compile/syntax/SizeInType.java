class Main {
    void run() {
        int[3] a;
    }
}
