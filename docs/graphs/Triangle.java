public class Triangle {
    static String classify(int a, int b, int c) {
        if (a >= (long) b + c || b >= (long) a + c || c >= (long) a + b) {
            return "not a triangle";
        }
        if (a == b && b == c) {
            return "equilateral";
        }
        if (a == b || b == c || a == c) {
            return "isosceles";
        }
        return "scalene";
    }
}
