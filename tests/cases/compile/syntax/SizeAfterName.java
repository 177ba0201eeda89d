class Main {
    void run() {
        int a[3];
    }
}
