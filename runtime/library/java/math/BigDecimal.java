package java.math;

public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = new BigDecimal(BigInteger.ZERO);
    public static final BigDecimal ONE = new BigDecimal(BigInteger.ONE);
    public static final BigDecimal TWO = new BigDecimal(BigInteger.TWO);
    public static final BigDecimal TEN = new BigDecimal(BigInteger.TEN);

    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    private static final int LONG_DIGITS = 18;

    /** valueOf gives one object for each whole number from 0 to 10. */
    private static BigDecimal[] shared;

    private final BigInteger unscaled;
    private final int scale;

    /** 0 until known. */
    private int precision;

    public BigDecimal(BigInteger unscaled, int scale) {
        if (unscaled == null) throw new NullPointerException();
        this.unscaled = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) { this(value.unscaled, value.scale); }

    public BigDecimal(BigInteger unscaled, int scale, MathContext context) {
        this(new BigDecimal(unscaled, scale).round(context));
    }

    public BigDecimal(BigInteger value) { this(value, 0); }

    public BigDecimal(BigInteger value, MathContext context) { this(value, 0, context); }

    public BigDecimal(int value) { this((long) value); }

    public BigDecimal(int value, MathContext context) { this((long) value, context); }

    public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }

    public BigDecimal(long value, MathContext context) { this(BigInteger.valueOf(value), 0, context); }

    public BigDecimal(double value) { this(exactly(value)); }

    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }

    public BigDecimal(String text) { this(BigDecimalText.parse(text)); }

    public BigDecimal(String text, MathContext context) { this(BigDecimalText.parse(text).round(context)); }

    public BigDecimal(char[] chars) { this(new String(chars)); }

    public BigDecimal(char[] chars, MathContext context) { this(new String(chars), context); }

    public BigDecimal(char[] chars, int offset, int count) { this(slice(chars, offset, count)); }

    public BigDecimal(char[] chars, int offset, int count, MathContext context) {
        this(slice(chars, offset, count), context);
    }

    private static String slice(char[] chars, int offset, int count) {
        if ((offset | count) < 0 || count > chars.length - offset)
            throw new NumberFormatException("Bad offset or len arguments for char[] input.");
        return new String(chars, offset, count);
    }

    private static double finite(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        return value;
    }

    private static BigDecimal exactly(double value) {
        if (finite(value) == 0) return ZERO;
        int exponent = Math.getExponent(value) - 52;
        long significand = (long) Math.scalb(value, -exponent);
        int zeros = Long.numberOfTrailingZeros(significand);
        BigInteger odd = BigInteger.valueOf(significand >> zeros);
        exponent += zeros;
        if (exponent >= 0) return new BigDecimal(odd.shiftLeft(exponent));
        return new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    public static BigDecimal valueOf(long value) {
        if (value < 0 || value > 10) return new BigDecimal(value);
        if (shared == null)
            shared = new BigDecimal[] {ZERO, ONE, TWO, null, null, null, null, null, null, null, TEN};
        if (shared[(int) value] == null) shared[(int) value] = new BigDecimal(value);
        return shared[(int) value];
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return of(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return BigDecimalText.parse(Double.toString(finite(value)));
    }

    /** Zero takes the nearest scale that fits; any other value must keep its own. */
    private static BigDecimal of(BigInteger unscaled, long scale) {
        if (scale == 0 && unscaled.isCompact() && unscaled.longValue() >= 0 && unscaled.longValue() <= 10)
            return valueOf(unscaled.longValue());
        if (scale == (int) scale) return new BigDecimal(unscaled, (int) scale);
        if (unscaled.signum() != 0) throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        return new BigDecimal(unscaled, scale > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }

    private static BigInteger powerOfTen(long exponent) {
        if (exponent > LONG_DIGITS) return BigInteger.TEN.pow((int) Math.min(exponent, Integer.MAX_VALUE));
        long power = 1;
        while (exponent-- > 0) power *= 10;
        return BigInteger.valueOf(power);
    }

    /** The unscaled value that this has at a scale no smaller than its own; otherwise just its own. */
    private BigInteger unscaledAt(long target) {
        return target <= scale || unscaled.signum() == 0 ? unscaled
                                                         : unscaled.multiply(powerOfTen(target - scale));
    }

    public int signum() { return unscaled.signum(); }

    public int scale() { return scale; }

    public BigInteger unscaledValue() { return unscaled; }

    public int precision() {
        if (precision == 0) {
            BigInteger magnitude = unscaled.abs();
            int atLeast = (int) (Math.max(0, magnitude.bitLength() - 1) * 0.30102999566398) + 1;
            precision = magnitude.compareTo(powerOfTen(atLeast)) < 0 ? atLeast : atLeast + 1;
        }
        return precision;
    }

    /** The number of digits before the point, which is negative if zeros follow the point. */
    private long wholeDigits() { return (long) precision() - scale; }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return of(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    private static RoundingMode modeNumbered(int mode) {
        if (mode < ROUND_UP || mode > ROUND_UNNECESSARY)
            throw new IllegalArgumentException("Invalid rounding mode");
        return RoundingMode.valueOf(mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale, mode); }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, modeNumbered(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        BigInteger numerator = unscaledAt((long) scale + divisor.scale);
        if (divisor.signum() == 0 && numerator.isCompact()) throw new ArithmeticException("/ by zero");
        return of(mode.divide(numerator, divisor.unscaledAt((long) this.scale - scale)), scale);
    }

    /** The scale that a quotient has if its digits allow. */
    private long preferredScale(BigDecimal divisor) {
        if (divisor.signum() == 0)
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        return (long) scale - divisor.scale;
    }

    public BigDecimal divide(BigDecimal divisor) {
        long preferred = preferredScale(divisor);
        // A quotient that ends needs no more places than the divisor has factors of 2 or 5.
        int places = Math.max(divisor.unscaled.getLowestSetBit(), divisor.unscaled.bitLength() / 2);
        BigInteger[] division = unscaled.multiply(powerOfTen(places)).divideAndRemainder(divisor.unscaled);
        if (division[1].signum() != 0)
            throw new ArithmeticException(
                    "Non-terminating decimal expansion; no exact representable decimal result.");
        return stripped(division[0], preferred + places, preferred);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.precision == 0) return divide(divisor);
        long preferred = preferredScale(divisor);
        int places = Math.max(0, context.precision + 1 + divisor.precision() - precision());
        BigInteger[] division = unscaled.multiply(powerOfTen(places)).divideAndRemainder(divisor.unscaled);
        return rounded(division[0], division[1], preferred + places, preferred, context);
    }

    /** Rounds the first digits of a result, which are more than the context wants if there is a remainder. */
    private static BigDecimal rounded(
            BigInteger digits, BigInteger remainder, long scale, long preferred, MathContext context) {
        if (remainder.signum() == 0) return stripped(digits, scale, preferred).round(context);
        return of(digits.multiply(BigInteger.TEN).add(BigInteger.valueOf(digits.signum())), scale + 1)
                .round(context);
    }

    /** Drops trailing zeros while the scale stays at or above the lowest, trying long runs of them first. */
    private static BigDecimal stripped(BigInteger unscaled, long scale, long lowest) {
        if (unscaled.signum() == 0) return of(unscaled, lowest);
        for (long run = Math.min(scale - lowest, unscaled.getLowestSetBit()); run > 0;) {
            BigInteger[] division = unscaled.divideAndRemainder(powerOfTen(run));
            if (division[1].signum() != 0) {
                run /= 2;
            } else {
                unscaled = division[0];
                scale -= run;
                run = Math.min(run, scale - lowest);
            }
        }
        return of(unscaled, scale);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripped(unscaled, scale, Integer.MIN_VALUE);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        long preferred = preferredScale(divisor);
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
        return preferred >= 0 ? of(whole.unscaledAt(preferred), preferred)
                              : stripped(whole.unscaled, 0, preferred);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
        BigDecimal whole = divideToIntegralValue(divisor);
        BigDecimal fitted = whole.round(new MathContext(context.precision, RoundingMode.DOWN));
        if (fitted.compareTo(whole) != 0) throw new ArithmeticException("Division impossible");
        return fitted;
    }

    public BigDecimal remainder(BigDecimal divisor) { return divideAndRemainder(divisor)[1]; }

    public BigDecimal remainder(BigDecimal divisor, MathContext context) {
        return divideAndRemainder(divisor, context)[1];
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return withRemainder(divideToIntegralValue(divisor), divisor);
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) {
        return withRemainder(divideToIntegralValue(divisor, context), divisor);
    }

    private BigDecimal[] withRemainder(BigDecimal quotient, BigDecimal divisor) {
        return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        long rootScale = (scale + 1L >> 1) + Math.max(0, context.precision + 1 - precision() / 2);
        BigInteger[] root = unscaledAt(2 * rootScale).sqrtAndRemainder();
        boolean mustBeExact = context.precision == 0 || context.mode == RoundingMode.UNNECESSARY;
        BigDecimal result = rounded(root[0], root[1], rootScale, scale / 2,
                mustBeExact ? new MathContext(context.precision) : context);
        if (mustBeExact && result.multiply(result).compareTo(this) != 0)
            throw new ArithmeticException("Computed square root not exact.");
        return stripped(result.unscaled, result.scale, scale / 2);
    }

    private static int checkedExponent(int exponent) {
        if (exponent < 0 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        return exponent;
    }

    public BigDecimal pow(int exponent) {
        return of(unscaled.pow(checkedExponent(exponent)), (long) scale * exponent);
    }

    /** The algorithm of ANSI X3.274-1996, which rounds each step at a slightly higher precision. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.precision == 0) return pow(exponent);
        int magnitude = checkedExponent(Math.abs(exponent));
        int exponentDigits = Integer.toString(magnitude).length();
        if (exponentDigits > context.precision) throw new ArithmeticException("Invalid operation");
        MathContext working = new MathContext(context.precision + exponentDigits + 1, context.mode);
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(magnitude); bit != 0; bit >>= 1) {
            result = result.multiply(result, working);
            if ((magnitude & bit) != 0) result = result.multiply(this, working);
        }
        return (exponent < 0 ? ONE.divide(result, working) : result).round(context);
    }

    public BigDecimal abs() { return signum() < 0 ? negate() : this; }

    public BigDecimal abs(MathContext context) { return abs().round(context); }

    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }

    public BigDecimal negate(MathContext context) { return negate().round(context); }

    public BigDecimal plus() { return this; }

    public BigDecimal plus(MathContext context) { return round(context); }

    /** Rounding up can add a digit, which a second pass drops. */
    public BigDecimal round(MathContext context) {
        if (context.precision == 0 || precision() <= context.precision) return this;
        int dropped = precision() - context.precision;
        return of(context.mode.divide(unscaled, powerOfTen(dropped)), (long) scale - dropped).round(context);
    }

    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }

    public BigDecimal setScale(int scale, int mode) { return setScale(scale, modeNumbered(mode)); }

    public BigDecimal setScale(int scale, RoundingMode mode) {
        return scale == this.scale ? this : divide(ONE, scale, mode);
    }

    public BigDecimal movePointLeft(int places) { return withPointAt((long) scale + places); }

    public BigDecimal movePointRight(int places) { return withPointAt((long) scale - places); }

    private BigDecimal withPointAt(long scale) {
        BigDecimal moved = of(unscaled, scale);
        return scale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal scaleByPowerOfTen(int exponent) { return of(unscaled, (long) scale - exponent); }

    public BigDecimal ulp() { return valueOf(1, scale); }

    public int compareTo(BigDecimal other) {
        if (scale == other.scale) return unscaled.compareTo(other.unscaled);
        int sign = signum();
        if (sign == 0 || sign != other.signum()) return Integer.compare(sign, other.signum());
        if (wholeDigits() != other.wholeDigits()) return wholeDigits() < other.wholeDigits() ? -sign : sign;
        return unscaledAt(other.scale).compareTo(other.unscaledAt(scale));
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal && scale == ((BigDecimal) other).scale
                && unscaled.equals(((BigDecimal) other).unscaled);
    }

    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }

    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

    public int hashCode() { return 31 * unscaled.hashCode() + scale; }

    public String toString() { return BigDecimalText.scientific(unscaled, scale, false); }

    public String toEngineeringString() { return BigDecimalText.scientific(unscaled, scale, true); }

    public String toPlainString() { return BigDecimalText.plain(unscaled, scale); }

    public BigInteger toBigInteger() {
        return wholeDigits() <= 0 ? BigInteger.ZERO : setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() { return setScale(0).unscaled; }

    /** Each factor of ten brings a zero bit. */
    public long longValue() { return scale <= -Long.SIZE ? 0 : toBigInteger().longValue(); }

    public int intValue() { return (int) longValue(); }

    private long exact(int size) {
        if (signum() != 0 && wholeDigits() > LONG_DIGITS + 1 || toBigIntegerExact().bitLength() >= size)
            throw new ArithmeticException("Overflow");
        return longValue();
    }

    public long longValueExact() { return exact(Long.SIZE); }

    public int intValueExact() { return (int) exact(Integer.SIZE); }

    public short shortValueExact() { return (short) exact(Short.SIZE); }

    public byte byteValueExact() { return (byte) exact(Byte.SIZE); }

    public float floatValue() { return Float.parseFloat(toString()); }

    public double doubleValue() {
        // Both operands are exact doubles, so the one rounding is right.
        if (scale >= 0 && scale <= LONG_DIGITS && unscaled.bitLength() <= 53)
            return unscaled.doubleValue() / powerOfTen(scale).doubleValue();
        return Double.parseDouble(toString());
    }
}
