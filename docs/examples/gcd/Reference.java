public class Divisors {
    /*
    Euclid's algorithm, as a loop or by recursion.

    @Test(48, 18) @Expect(6)
    @Test(17, 5)
    @Test(1071, 462)
    @CountLoopIterations(1)
    @CountRecursiveCalls(1)
    */
    static int gcd(int one, int other) {
        while (other != 0) {
            int remainder = one % other;
            one = other;
            other = remainder;
        }
        return one;
    }

    // @Alternative(gcd)
    static int recursively(int one, int other) {
        return other == 0 ? one : recursively(other, one % other);
    }
}
