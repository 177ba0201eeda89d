class Counts {
    static void sort(int[] a) {
        for (int i = 0; i < a.length / 2; i++) {
            int first = a[i];
            a[i] = a[a.length - 1 - i];
            a[a.length - 1 - i] = first;
        }
    }

    static int fib(int n) { return n < 3 ? 1 : fib(n - 1) + fib(n - 2); }

    static int size(int n) { return new int[n].length; }
}
