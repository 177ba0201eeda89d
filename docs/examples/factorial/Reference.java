public class Factorial {
    /*
    @Test(5)
    @CountRecursiveCalls(1)
    */
    static int factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }
}
