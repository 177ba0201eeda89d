package java.math;

import java.util.Random;

/** Miller-Rabin with fixed bases, so that a verdict never depends on chance. */
final class Primes {
    /** With the primes up to here as bases, the test is exact below 3.3e24. */
    private static final int LAST_BASE = 41;
    private static final long BASES = 1L << 2 | 1L << 3 | 1L << 5 | 1L << 7 | 1L << 11 | 1L << 13 | 1L << 17
            | 1L << 19 | 1L << 23 | 1L << 29 | 1L << 31 | 1L << 37 | 1L << 41;
    private static final long PRODUCT_OF_BASES = 304250263527210L;
    private static final int EXACT_BITS = 81;
    private static final int EXTRA_ROUNDS = 8;

    private Primes() {}

    static boolean isPrime(BigInteger number) {
        if (number.bitLength() < 8 && number.intValue() <= LAST_BASE)
            return (BASES >> number.intValue() & 1) != 0;
        BigInteger product = BigInteger.valueOf(PRODUCT_OF_BASES);
        if (!number.remainder(product).gcd(product).equals(BigInteger.ONE)) return false;
        for (int base = 2; base <= LAST_BASE; base++) {
            if ((BASES >> base & 1) != 0 && isWitness(BigInteger.valueOf(base), number)) return false;
        }
        if (number.bitLength() <= EXACT_BITS) return true;
        // Composites that pass every small base are known, so the rest come from the number itself.
        Random bases = new Random(number.longValue());
        for (int round = 0; round < EXTRA_ROUNDS; round++) {
            if (isWitness(new BigInteger(EXACT_BITS - 1, bases).add(BigInteger.TWO), number)) return false;
        }
        return true;
    }

    private static boolean isWitness(BigInteger base, BigInteger number) {
        BigInteger minusOne = number.subtract(BigInteger.ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger residue = base.modPow(minusOne.shiftRight(twos), number);
        if (residue.equals(BigInteger.ONE)) return false;
        for (; twos > 0; twos--) {
            if (residue.equals(minusOne)) return false;
            residue = residue.multiply(residue).mod(number);
        }
        return true;
    }
}
