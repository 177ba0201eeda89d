class Collector {
    // @Test(20000)
    static long sum(int count) { return (long) count * (count - 1) / 2; }
}
