class Main {
    void run() {
        Runnable r = () -> {
            throw new Exception();
        };
    }
}
