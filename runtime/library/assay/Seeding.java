package assay;

import java.security.SecureRandom;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Tells whether a program could know a generator's sequence, so that an algorithm must draw as the JDK's
 * does.
 */
public final class Seeding {
    /** Whether the program has seeded any Random. */
    public static boolean hasHappened;

    private Seeding() {}

    public static boolean isPredictable(Random random) {
        if (random instanceof SecureRandom || random instanceof ThreadLocalRandom) return false;
        return random.getClass() != Random.class || hasHappened;
    }
}
