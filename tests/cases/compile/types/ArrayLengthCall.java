class Main {
    void run() {
        int[] a = {1};
        int n = a.length();
    }
}
