class Main {
    void run() {
        Short s = 1;
        s += 1;
    }
}
