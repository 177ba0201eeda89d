class Main {
    void run() {
        Runnable r = () -> r.run();
    }
}
