class Main {
    void run() {
        int n;
        Runnable r = () -> {
            n = 1;
        };
    }
}
