class Main {
    void run() {
        Runnable r = new Runnable() {
            public void run() {
                r.run();
            }
        };
    }
}
