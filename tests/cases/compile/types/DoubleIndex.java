class Main {
    void run() {
        int[] a = {1};
        a[1.0] = 1;
    }
}
