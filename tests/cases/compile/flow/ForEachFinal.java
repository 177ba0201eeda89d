class Main {
    void run() {
        for (final int n : new int[1]) n++;
    }
}
