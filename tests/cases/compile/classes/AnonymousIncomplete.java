class Main {
    void run() {
        new Runnable() {};
    }
}
