import java.util.function.Supplier;

/**
 * What instrumented code calls. Each batch loads its own copy, so that threads can count in plain statics.
 */
public final class Counters implements Supplier<long[]> {
    /** The least that assay allows a test. */
    private static final long STEP_BUDGET = 10_000_000;
    private static final Error OUT_OF_STEPS = new Error("out of steps");

    private static long steps;
    private static long iterations;
    private static long reads;
    private static long writes;
    private static long recursiveCalls;

    public static void step() {
        if (++steps > STEP_BUDGET) throw OUT_OF_STEPS;
    }

    public static void iteration() {
        iterations++;
        step();
    }

    public static void read() { reads++; }

    public static void write() { writes++; }

    public static void recursiveCall() { recursiveCalls++; }

    /** Hands over the counts and starts again from zero. */
    @Override
    public long[] get() {
        long[] counts = {iterations, reads, writes, recursiveCalls};
        steps = iterations = reads = writes = recursiveCalls = 0;
        return counts;
    }
}
