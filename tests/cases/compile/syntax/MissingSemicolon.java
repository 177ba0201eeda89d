class Main {
    void run() {
        int n = 1 n++;
    }
}
