class Main {
    void run() {
        switch ("a") {
            case "a", default -> {}
        }
    }
}
