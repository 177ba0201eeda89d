import java.util.Arrays;
import java.util.Random;

public class RandomStreams {
    public static void main(String[] args) {
        Random random = new Random(42);
        System.out.println(Arrays.toString(random.ints(5, 1, 50).toArray())
                + Arrays.toString(random.ints().limit(2).toArray()));
        System.out.println(Arrays.toString(random.longs(2, 0, 1000).toArray())
                + Arrays.toString(random.doubles(2).toArray()));
        System.out.println(random.nextInt());
        printFailure(() -> random.ints(-1));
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
