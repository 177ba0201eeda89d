class Main {
    void run() {
        int[] a = int[3];
    }
}
