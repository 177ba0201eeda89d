class Main {
    void run() {
        class B {}
        class B {}
    }
}
