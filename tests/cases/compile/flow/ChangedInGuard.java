class Main {
    void run() {
        int n = 0;
        n++;
        switch ((Object) n) {
            case Integer i when i > n -> {}
            default -> {}
        }
    }
}
