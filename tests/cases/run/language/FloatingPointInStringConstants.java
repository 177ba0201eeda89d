public class FloatingPointInStringConstants {
    public static void main(String[] args) {
        switch ("a0.5") {
            case "a" + 0.5 -> System.out.println("a" + 0.5 == "a0.5");
            default -> System.out.println("no match");
        }
        System.out.println("" + 0.0 + " " + -0.0 + " " + 1.0 + " " + 100.0 + " " + 123.456 + " " + -0.001);
        System.out.println("" + 9999999.0 + " " + 1e7 + " " + 0.00099 + " " + (0.1 + 0.2) + " " + 2e23 + " " + 1e23);
        System.out.println("" + Double.MAX_VALUE + " " + Double.MIN_VALUE + " " + 1e-323 + " " + 0x1p-44);
        System.out.println("" + 0.1f + " " + Float.MAX_VALUE + " " + Float.MIN_VALUE + " " + 0x1p87f + " " + 1f / 3);
        System.out.println("" + 0.0 / 0 + " " + 1.0 / 0 + " " + -1f / 0);
    }
}
