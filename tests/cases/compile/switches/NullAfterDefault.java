class Main {
    void run() {
        switch ("a") {
            default -> {}
            case null -> {}
        }
    }
}
