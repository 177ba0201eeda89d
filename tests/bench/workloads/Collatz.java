class Collatz {
    /* @Test(300000) */
    static long run(int size) {
        long hash = 0;
        for (int start = 1; start <= size; start++) {
            int length = 0;
            for (long value = start; value != 1; length++) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
            hash = (hash * 31 + length) % 1_000_000_007;
        }
        return hash;
    }
}
