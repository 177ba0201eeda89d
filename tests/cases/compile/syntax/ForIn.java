class Main {
    void run() {
        for (int n in new int[1]) {}
    }
}
