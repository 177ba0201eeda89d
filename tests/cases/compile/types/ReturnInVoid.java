class Main {
    void run() {
        return 1;
    }
}
