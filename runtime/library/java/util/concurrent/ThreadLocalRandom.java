package java.util.concurrent;

import java.util.Random;

/** No program can know its seed, so any generator will do. */
public final class ThreadLocalRandom extends Random {
    private static ThreadLocalRandom instance;

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        if (instance == null) instance = new ThreadLocalRandom();
        return instance;
    }

    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
}
