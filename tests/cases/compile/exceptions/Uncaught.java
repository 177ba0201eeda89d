class Main {
    void run() {
        throw new Exception();
    }
}
