import java.math.*;
import java.util.function.Supplier;

public class BigDecimals {
    static void show(Supplier<Object> action) {
        try {
            System.out.println(action.get());
        } catch (RuntimeException error) {
            System.out.println(error);
        }
    }

    public static void main(String[] arguments) {
        for (String text :
                "0.00 -12.50 1e3 0e4 0.00000012 123456789012345678901.5 . 1.2.3 1x 1e".split(" ")) {
            show(() -> {
                BigDecimal value = new BigDecimal(text);
                return value + " " + value.toPlainString() + " " + value.toEngineeringString() + " "
                        + value.precision() + " " + value.scale() + " " + value.stripTrailingZeros() + " "
                        + value.doubleValue() + " " + value.longValue() + " " + value.hashCode();
            });
        }
        for (RoundingMode mode : RoundingMode.values()) {
            show(()
                            -> mode + " " + new BigDecimal("2.5").setScale(0, mode) + " "
                            + new BigDecimal("-1.35").setScale(1, mode) + " "
                            + new BigDecimal("999.6").round(new MathContext(3, mode)));
        }
        BigDecimal price = new BigDecimal("19.99");
        BigDecimal three = BigDecimal.valueOf(3);
        System.out.println(
                new BigDecimal(0.1) + " " + BigDecimal.valueOf(0.1) + " " + BigDecimal.valueOf(1234, 2));
        System.out.println(price.add(three) + " " + price.subtract(price) + " " + price.multiply(price) + " "
                + price.remainder(three) + " " + price.pow(3) + " " + price.movePointRight(3));
        System.out.println(price.divide(BigDecimal.valueOf(8)) + " "
                + price.divide(three, 4, RoundingMode.HALF_UP) + " "
                + price.divide(three, MathContext.DECIMAL64) + " " + price.divideToIntegralValue(three));
        System.out.println(three.sqrt(MathContext.DECIMAL128) + " " + price.pow(-2, MathContext.DECIMAL32)
                + " " + MathContext.DECIMAL32);
        System.out.println(three.equals(new BigDecimal("3.0")) + " " + three.compareTo(new BigDecimal("3.0"))
                + " " + three.max(price));
        show(() -> price.divide(three));
        show(() -> price.divide(BigDecimal.ZERO));
        show(() -> price.divide(BigDecimal.ZERO, RoundingMode.UP));
        show(() -> BigDecimal.ZERO.divide(BigDecimal.ZERO));
        show(price::intValueExact);
        show(() -> new BigDecimal(Double.NaN));
    }
}
