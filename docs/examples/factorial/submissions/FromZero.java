public class FromZero {
    static int factorial(int n) {
        int product = 1;
        for (int factor = 0; factor <= n; factor++) {
            product *= factor;
        }
        return product;
    }
}
