class Main {
    void run() {
        fore (int i = 0; i < 3; i++) {}
    }
}
