class Main {
    void run() {
        int n = 1;
        if (n > 0) {}
        elif (n < 0) {}
    }
}
