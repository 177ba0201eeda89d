import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Prints bits that Java's specification leaves to the machine: those of Math's functions, and of NaNs. */
public class OpenBits {
    static double next(Random random) {
        double unit = random.nextDouble() * 2 - 1;
        return switch (random.nextInt(4)) {
            case 0 -> unit;
            case 1 -> unit * 700;
            case 2 -> Math.scalb(unit, random.nextInt(120) - 60);
            default -> Math.scalb(unit, random.nextInt(2090) - 1070);
        };
    }

    static void binary(String name, DoubleBinaryOperator function) {
        Random random = new Random(1);
        long hash = 0;
        for (int round = 0; round < 20000; round++)
            hash = hash * 31 + Double.doubleToLongBits(function.applyAsDouble(next(random), next(random)));
        System.out.print(name + " " + Long.toHexString(hash));
        double[] edges = {0, -0.0, -1, -2, 0.5, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (double left : edges)
            for (double right : edges) System.out.print(" " + bits(function.applyAsDouble(left, right)));
        System.out.println();
    }

    static void unary(String name, DoubleUnaryOperator function) {
        binary(name, (left, right) -> function.applyAsDouble(left));
    }

    static String bits(double value) { return Long.toHexString(Double.doubleToRawLongBits(value)); }

    public static void main(String[] arguments) {
        unary("sin", Math::sin);
        unary("cos", Math::cos);
        unary("tan", Math::tan);
        unary("asin", Math::asin);
        unary("acos", Math::acos);
        unary("atan", Math::atan);
        unary("sinh", Math::sinh);
        unary("cosh", Math::cosh);
        unary("tanh", Math::tanh);
        unary("exp", Math::exp);
        unary("expm1", Math::expm1);
        unary("log", Math::log);
        unary("log10", Math::log10);
        unary("log1p", Math::log1p);
        unary("sqrt", Math::sqrt);
        unary("cbrt", Math::cbrt);
        unary("StrictMath.log", StrictMath::log);
        unary("negative", value -> -value);
        unary("float", value -> Float.floatToRawIntBits((float) value / (float) value));
        unary("sign", value -> Math.copySign(1, value - value));
        binary("atan2", Math::atan2);
        binary("hypot", Math::hypot);
        binary("pow", Math::pow);
        binary("IEEEremainder", Math::IEEEremainder);
        binary("fma", (left, right) -> Math.fma(left, right, 0.1));
        binary("unfused", (left, right) -> left * right + 0.1);
        binary("/", (left, right) -> left / right);
        binary("%", (left, right) -> left % right);
        double[] constants = {Double.NaN, Float.NaN, 0.0 / 0.0};
        for (double constant : constants) System.out.println(bits(constant));
        System.out.println(bits(Double.NaN) + " " + bits(Double.parseDouble("NaN")));
        System.out.println(bits(Double.longBitsToDouble(0xfff8000000000000L)));
        System.out.println(bits(Double.longBitsToDouble(0x7ff8000000000123L)));
    }
}
