package java.math;

public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int mode) {
        if (mode < 0 || mode > UNNECESSARY.ordinal())
            throw new IllegalArgumentException("argument out of range");
        return values()[mode];
    }

    BigInteger divide(BigInteger dividend, BigInteger divisor) {
        BigInteger[] division = dividend.divideAndRemainder(divisor);
        if (division[1].signum() == 0) return division[0];
        int sign = dividend.signum() * divisor.signum();
        int half = division[1].abs().shiftLeft(1).compareTo(divisor.abs());
        boolean awayFromZero = roundsAway(sign, half, division[0]);
        return awayFromZero ? division[0].add(BigInteger.valueOf(sign)) : division[0];
    }

    /** The sign of half says how the dropped fraction compares with one half. */
    private boolean roundsAway(int sign, int half, BigInteger truncated) {
        switch (this) {
            case UP: return true;
            case DOWN: return false;
            case CEILING: return sign > 0;
            case FLOOR: return sign < 0;
            case HALF_UP: return half >= 0;
            case HALF_DOWN: return half > 0;
            case HALF_EVEN: return half > 0 || half == 0 && truncated.testBit(0);
            default: throw new ArithmeticException("Rounding necessary");
        }
    }
}
