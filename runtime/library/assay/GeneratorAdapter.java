package assay;

import java.util.Random;
import java.util.random.RandomGenerator;

/** Lends Random's ranges and streams to any generator, by taking the unbounded draws from that generator. */
public class GeneratorAdapter extends Random {
    private final RandomGenerator generator;

    public GeneratorAdapter(RandomGenerator generator) {
        super(0);
        this.generator = generator;
    }

    public void setSeed(long seed) {}

    public int nextInt() { return generator.nextInt(); }

    public long nextLong() { return generator.nextLong(); }

    public float nextFloat() { return generator.nextFloat(); }

    public double nextDouble() { return generator.nextDouble(); }

    /** Random's own method takes the high bits, and every other generator the low ones. */
    public int nextInt(int bound) { return bound > 0 ? nextInt(0, bound) : super.nextInt(bound); }

    /** For streams, each element of which is one call of the generator's own bounded method. */
    public static Random forStreams(RandomGenerator generator) {
        return new GeneratorAdapter(generator) {
            public int nextInt(int origin, int bound) { return generator.nextInt(origin, bound); }

            public long nextLong(long origin, long bound) { return generator.nextLong(origin, bound); }

            public double nextDouble(double origin, double bound) {
                return generator.nextDouble(origin, bound);
            }
        };
    }
}
