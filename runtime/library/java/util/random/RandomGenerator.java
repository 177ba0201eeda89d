package java.util.random;

import assay.GeneratorAdapter;
import assay.Machine;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

public interface RandomGenerator {
    long nextLong();

    /** No program can know the seed of a generator that is chosen by name, so any algorithm will do. */
    static RandomGenerator of(String name) {
        if (name.equals("Random")) return new Random();
        if (!name.matches("SecureRandom|SplittableRandom|Xoroshiro128PlusPlus|Xoshiro256PlusPlus"
                    + "|L32X64MixRandom|L64X128StarStarRandom|L(64|128)X(128|256|1024)MixRandom"))
            throw Machine.unsupported("the random number generator " + name);
        return getDefault();
    }

    static RandomGenerator getDefault() {
        Random source = new Random();
        return new RandomGenerator() {
            public long nextLong() { return source.nextLong(); }

            public double nextGaussian() { return source.nextGaussian(); }
        };
    }

    default boolean nextBoolean() { return nextInt() < 0; }

    default int nextInt() { return (int) (nextLong() >>> Integer.SIZE); }

    default float nextFloat() { return (nextInt() >>> Integer.SIZE - Float.PRECISION) * 0x1p-24f; }

    default double nextDouble() { return (nextLong() >>> Long.SIZE - Double.PRECISION) * 0x1p-53; }

    default void nextBytes(byte[] bytes) {
        long word = 0;
        for (int index = 0; index < bytes.length; index++) {
            word = index % Long.BYTES == 0 ? nextLong() : word >> Byte.SIZE;
            bytes[index] = (byte) word;
        }
    }

    default double nextGaussian() { throw Machine.unsupported("nextGaussian of a program's own generator"); }

    default double nextGaussian(double mean, double deviation) {
        if (deviation < 0) throw new IllegalArgumentException("standard deviation must be non-negative");
        return mean + deviation * nextGaussian();
    }

    default int nextInt(int bound) { return new GeneratorAdapter(this).nextInt(bound); }

    default int nextInt(int origin, int bound) { return new GeneratorAdapter(this).nextInt(origin, bound); }

    default long nextLong(long bound) { return new GeneratorAdapter(this).nextLong(bound); }

    default long nextLong(long origin, long bound) {
        return new GeneratorAdapter(this).nextLong(origin, bound);
    }

    default float nextFloat(float bound) { return new GeneratorAdapter(this).nextFloat(bound); }

    default float nextFloat(float origin, float bound) {
        return new GeneratorAdapter(this).nextFloat(origin, bound);
    }

    default double nextDouble(double bound) { return new GeneratorAdapter(this).nextDouble(bound); }

    default double nextDouble(double origin, double bound) {
        return new GeneratorAdapter(this).nextDouble(origin, bound);
    }

    default IntStream ints() { return GeneratorAdapter.forStreams(this).ints(); }

    default IntStream ints(long size) { return GeneratorAdapter.forStreams(this).ints(size); }

    default IntStream ints(int origin, int bound) {
        return GeneratorAdapter.forStreams(this).ints(origin, bound);
    }

    default IntStream ints(long size, int origin, int bound) {
        return GeneratorAdapter.forStreams(this).ints(size, origin, bound);
    }

    default LongStream longs() { return GeneratorAdapter.forStreams(this).longs(); }

    default LongStream longs(long size) { return GeneratorAdapter.forStreams(this).longs(size); }

    default LongStream longs(long origin, long bound) {
        return GeneratorAdapter.forStreams(this).longs(origin, bound);
    }

    default LongStream longs(long size, long origin, long bound) {
        return GeneratorAdapter.forStreams(this).longs(size, origin, bound);
    }

    default DoubleStream doubles() { return GeneratorAdapter.forStreams(this).doubles(); }

    default DoubleStream doubles(long size) { return GeneratorAdapter.forStreams(this).doubles(size); }

    default DoubleStream doubles(double origin, double bound) {
        return GeneratorAdapter.forStreams(this).doubles(origin, bound);
    }

    default DoubleStream doubles(long size, double origin, double bound) {
        return GeneratorAdapter.forStreams(this).doubles(size, origin, bound);
    }
}
