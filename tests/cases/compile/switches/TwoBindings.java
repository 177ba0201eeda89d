class Main {
    void run() {
        switch ((Object) 1) {
            case String s, Integer i -> {}
            default -> {}
        }
    }
}
