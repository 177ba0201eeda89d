class Main {
    void run() {
        int _;
    }
}
