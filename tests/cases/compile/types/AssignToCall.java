class Main {
    void run() {
        "a".charAt(0) = 'b';
    }
}
