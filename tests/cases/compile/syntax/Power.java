class Main {
    void run() {
        int n = 2 ** 3;
    }
}
