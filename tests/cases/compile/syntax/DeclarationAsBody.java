class Main {
    void run() {
        if (true) int n = 1;
    }
}
