class Main {
    void run() {
        int n = null;
    }
}
