class Main {
    void run() {
        switch ("a") {
            case String s -> {}
            default -> {}
        }
    }
}
