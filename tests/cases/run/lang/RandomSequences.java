import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

public class RandomSequences {
    public static void main(String[] args) {
        Random random = new Random(42);
        for (int round = 0; round < 3; round++) {
            System.out.println(random.nextInt() + " " + random.nextInt(6) + " " + random.nextInt(64) + " "
                    + random.nextInt(1_500_000_000) + " " + random.nextBoolean());
            System.out.println(random.nextInt(1, 7) + " " + random.nextInt(8, 16) + " "
                    + random.nextInt(-2_000_000_000, 2_000_000_000) + " " + random.nextLong() + " "
                    + random.nextLong(1000));
            System.out.println(random.nextDouble() + " " + random.nextDouble(2, 5) + " " + random.nextFloat()
                    + " " + random.nextGaussian());
        }
        byte[] bytes = new byte[6];
        random.setSeed(7);
        random.nextBytes(bytes);
        System.out.println(Arrays.toString(bytes));
        System.out.println(ThreadLocalRandom.current().nextInt(5, 6) + " " + new SecureRandom().nextInt(1));
        printFailure(() -> random.nextInt(0));
        printFailure(() -> random.nextInt(3, 3));
        printFailure(() -> random.nextDouble(-1));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
