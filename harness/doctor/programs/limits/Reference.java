class Limits {
    // @Test()
    static int endless() { return 0; }

    // @Test(1000) @Test(200000) @Limit(steps = 100000)
    static int slow(int n) { return n; }

    // @Test()
    static int deep() { return 49999; }

    // @Test()
    static boolean refused() { return true; }

    // @Test()
    static int prints() { return 0; }
}
