class Main {
    void run() {
        switch ("a") {
            case String s when false -> {}
            default -> {}
        }
    }
}
