class Main {
    void run() {
        new Runnable(1) {
            public void run() {}
        };
    }
}
