class Main {
    void run() {
        switch ("a") {
            case var s -> {}
        }
    }
}
