package java.util;

import assay.Machine;
import assay.Seeding;
import java.io.Serializable;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The linear congruential generator that the class's specification prescribes. */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5deece66dL;
    private static final long INCREMENT = 0xb;
    private static final int STATE_BITS = 48;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;

    private long state;
    private boolean seededByProgram;
    private boolean hasSpareGaussian;
    private double spareGaussian;

    public Random() { restart(Machine.nextSeed()); }

    public Random(long seed) { setSeed(seed); }

    public void setSeed(long seed) {
        restart(seed);
        seededByProgram = true;
        Seeding.hasHappened = true;
    }

    private void restart(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
        hasSpareGaussian = false;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + INCREMENT & STATE_MASK;
        return (int) (state >>> STATE_BITS - bits);
    }

    public boolean nextBoolean() { return next(1) != 0; }

    public void nextBytes(byte[] bytes) {
        int word = 0;
        for (int index = 0; index < bytes.length; index++) {
            word = index % Integer.BYTES == 0 ? nextInt() : word >> Byte.SIZE;
            bytes[index] = (byte) word;
        }
    }

    public int nextInt() { return next(Integer.SIZE); }

    public int nextInt(int bound) {
        requirePositive(bound);
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int draw = next(31);
            int choice = draw % bound;
            // A draw from the last, incomplete run of values would favour the low ones.
            if (draw - choice + bound - 1 >= 0) return choice;
        }
    }

    public int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        int span = bound - origin;
        if ((span & span - 1) == 0) return origin + (nextInt() & span - 1);
        while (true) {
            int draw = nextInt();
            if (span < 0 && draw >= origin && draw < bound) return draw;
            int choice = (draw >>> 1) % span;
            if (span > 0 && (draw >>> 1) - choice + span - 1 >= 0) return origin + choice;
        }
    }

    public long nextLong() { return ((long) next(Integer.SIZE) << Integer.SIZE) + next(Integer.SIZE); }

    public long nextLong(long bound) {
        requirePositive(bound);
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        long span = bound - origin;
        if ((span & span - 1) == 0) return origin + (nextLong() & span - 1);
        while (true) {
            long draw = nextLong();
            if (span < 0 && draw >= origin && draw < bound) return draw;
            long choice = (draw >>> 1) % span;
            if (span > 0 && (draw >>> 1) - choice + span - 1 >= 0) return origin + choice;
        }
    }

    public float nextFloat() { return next(Float.PRECISION) * 0x1p-24f; }

    public float nextFloat(float bound) {
        requireFinitePositive(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        requireFiniteRange(origin, bound);
        float scale = Float.isFinite(bound - origin) ? 1 : 2;
        float choice = (nextFloat() * (bound / scale - origin / scale) + origin / scale) * scale;
        return choice < bound ? choice : Math.nextDown(bound);
    }

    public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }

    public double nextDouble(double bound) {
        requireFinitePositive(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        requireFiniteRange(origin, bound);
        double scale = Double.isFinite(bound - origin) ? 1 : 2;
        double choice = (nextDouble() * (bound / scale - origin / scale) + origin / scale) * scale;
        return choice < bound ? choice : Math.nextDown(bound);
    }

    /** The polar method, which yields two values at a time. */
    public double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) return spareGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double radiusSquared = x * x + y * y;
            if (radiusSquared >= 1 || radiusSquared == 0) continue;
            double scale = Math.sqrt(-2 * StrictMath.log(radiusSquared) / radiusSquared);
            spareGaussian = y * scale;
            return x * scale;
        }
    }

    /** The JDK uses another, unspecified method here, which only a known seed could reveal. */
    public double nextGaussian(double mean, double deviation) {
        if (deviation < 0) throw new IllegalArgumentException("standard deviation must be non-negative");
        if (seededByProgram) throw Machine.unsupported("nextGaussian(mean, deviation) of a seeded Random");
        return mean + deviation * nextGaussian();
    }

    public IntStream ints() { return IntStream.generate(() -> nextInt()); }

    public IntStream ints(long size) { return ints().limit(checkedSize(size)); }

    public IntStream ints(int origin, int bound) {
        requireRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(checkedSize(size));
    }

    public LongStream longs() { return LongStream.generate(() -> nextLong()); }

    public LongStream longs(long size) { return longs().limit(checkedSize(size)); }

    public LongStream longs(long origin, long bound) {
        requireRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(checkedSize(size));
    }

    public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }

    public DoubleStream doubles(long size) { return doubles().limit(checkedSize(size)); }

    public DoubleStream doubles(double origin, double bound) {
        requireFiniteRange(origin, bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(checkedSize(size));
    }

    private static long checkedSize(long size) {
        if (size < 0) throw new IllegalArgumentException("size must be non-negative");
        return size;
    }

    private static void requirePositive(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    }

    private static void requireFinitePositive(double bound) {
        if (bound <= 0 || !Double.isFinite(bound))
            throw new IllegalArgumentException("bound must be finite and positive");
    }

    private static void requireFiniteRange(double origin, double bound) {
        requireRange(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
    }

    private static void requireRange(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be greater than origin");
    }
}
