class Main {
    void run() {
        int n = @Deprecated 1;
    }
}
