class Main {
    void run() {
        Object o = () -> {};
    }
}
