class Main {
    void run() {
        int g() {
            return 1;
        }
    }
}
