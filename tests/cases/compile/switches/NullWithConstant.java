class Main {
    void run() {
        switch ("a") {
            case "a", null -> {}
            default -> {}
        }
    }
}
