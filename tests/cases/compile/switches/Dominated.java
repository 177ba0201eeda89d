class Main {
    void run() {
        switch ((Object) 1) {
            case Number n -> {}
            case Integer i -> {}
            default -> {}
        }
    }
}
