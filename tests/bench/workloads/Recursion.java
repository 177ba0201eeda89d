class Recursion {
    /* @Test(1000) */
    static long run(int size) {
        long total = 0;
        for (int round = 0; round < size; round++) total += sum(20000 + round % 2);
        return total;
    }

    static long sum(int depth) { return depth == 0 ? 0 : depth + sum(depth - 1); }
}
