class Main {
    void run() {
        int[] a = {1};
        a.add(2);
    }
}
