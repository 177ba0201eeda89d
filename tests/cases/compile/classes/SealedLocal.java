class Main {
    void run() {
        sealed class L {}
    }
}
