class Main {
    void run() {
        final int n;
        try {
            n = 1;
        } catch (Error e) {
            n = 2;
        }
    }
}
