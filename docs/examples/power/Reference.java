public class Power {
    /*
    Raise to a power by recursion, halving the exponent each time.

    @Test(2, 10) @Expect(1024)
    @Test(7, 0)
    @Test(3, 39)
    @Forbid(loops, Math.pow)
    @CountExpressions(atMost 50%)
    @Limit(depth = 100)
    */
    static long power(long base, int exponent) {
        if (exponent == 0) return 1;
        long half = power(base, exponent / 2);
        return exponent % 2 == 0 ? half * half : half * half * base;
    }
}
