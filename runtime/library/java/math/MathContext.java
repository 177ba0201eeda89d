package java.math;

import java.io.Serializable;
import java.util.Objects;

public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private static final String PRECISION = "precision=";
    private static final String MODE = " roundingMode=";

    final int precision;
    final RoundingMode mode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode mode) {
        this.precision = checked(precision);
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    public MathContext(String text) {
        int split = text.indexOf(MODE);
        int digits;
        try {
            digits = Integer.parseInt(
                    text.substring(text.indexOf(PRECISION) == 0 ? PRECISION.length() : -1, split));
            mode = RoundingMode.valueOf(text.substring(split + MODE.length()));
        } catch (RuntimeException malformed) {
            throw new IllegalArgumentException("bad string format");
        }
        precision = checked(digits);
    }

    private static int checked(int precision) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        return precision;
    }

    public int getPrecision() { return precision; }

    public RoundingMode getRoundingMode() { return mode; }

    public boolean equals(Object other) {
        return other instanceof MathContext && precision == ((MathContext) other).precision
                && mode == ((MathContext) other).mode;
    }

    public int hashCode() { return precision + 59 * mode.hashCode(); }

    public String toString() { return PRECISION + precision + MODE + mode; }
}
