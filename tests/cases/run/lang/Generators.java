import java.util.*;
import java.util.random.RandomGenerator;

public class Generators {
    static void draw(RandomGenerator generator) {
        byte[] bytes = new byte[11];
        generator.nextBytes(bytes);
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        Collections.shuffle(cards, generator);
        System.out.println(Arrays.toString(bytes) + cards);
        for (int bound : new int[] {1, 6, 64, 1_500_000_000}) {
            System.out.println(List.of(generator.nextBoolean(), generator.nextInt(), generator.nextInt(bound),
                    generator.nextInt(-bound, bound), generator.nextLong(bound),
                    generator.nextLong(-3, bound), generator.nextFloat(), generator.nextFloat(bound),
                    generator.nextDouble(), generator.nextDouble(bound), generator.nextDouble(-1, bound)));
            System.out.println(generator.ints(3, 0, bound).sum() + " " + generator.longs(2).sum() + " "
                    + generator.doubles(0, bound).limit(2).sum());
        }
        try {
            generator.nextInt(0);
        } catch (IllegalArgumentException refusal) {
            System.out.println(refusal);
        }
    }

    public static void main(String[] arguments) {
        draw(new Random(1));
        draw(new Random(2)::nextLong);
        System.out.println(RandomGenerator.getDefault().ints(500, 1, 7).distinct().sorted().boxed().toList());
        System.out.println(RandomGenerator.of("L64X128MixRandom").nextInt(1));
    }
}
