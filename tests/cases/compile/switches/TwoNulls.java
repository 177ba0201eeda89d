class Main {
    void run() {
        switch ("a") {
            case null -> {}
            case null, default -> {}
        }
    }
}
