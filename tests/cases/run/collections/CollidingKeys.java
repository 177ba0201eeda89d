import java.util.*;

public class CollidingKeys {
    record Ranked(int number, int hash) implements Comparable<Ranked> {
        public int hashCode() { return hash; }

        public int compareTo(Ranked other) { return Integer.compare(number, other.number); }

        public String toString() { return "" + number; }
    }

    record Unranked(int number) {
        public int hashCode() { return 7; }
    }

    public static void main(String[] args) {
        for (int seed = 0; seed < 60; seed++)
            churn(seed, seed % 5 == 0 ? new LinkedHashMap<>() : new HashMap<>());
        Set<Unranked> unranked = new HashSet<>();
        for (int i = 0; i < 300; i++) unranked.add(new Unranked(i % 200));
        for (int i = 0; i < 200; i += 3) unranked.remove(new Unranked(i));
        System.out.println(unranked.size() + " " + unranked.stream().mapToInt(Unranked::number).sum());
        Set<Ranked> many = new HashSet<>();
        for (int i = 0; i < 20_000; i++) many.add(new Ranked(i * 7919 % 20_011, 1));
        for (int i = 0; i < 20_000; i += 2) many.remove(new Ranked(i, 1));
        System.out.println(many.toString().hashCode());
    }

    static void churn(int seed, Map<Ranked, Integer> map) {
        Random random = new Random(seed);
        int range = 20 + random.nextInt(250), kinds = 1 + random.nextInt(12),
            spacing = 1 << random.nextInt(9);
        int history = 0;
        for (int step = 0; step < 900; step++) {
            int number = random.nextInt(range);
            Ranked key = new Ranked(number, (number % kinds - 1) * spacing);
            boolean isShrinking = step / 150 % 2 == 1;
            int action = random.nextInt(100);
            if (action == 0)
                map.keySet().removeIf(other -> other.number % 4 != number % 4);
            else if (action < 4)
                map.keySet().removeIf(key::equals);
            else if (action < (isShrinking ? 85 : 15))
                map.remove(key);
            else if (action % 4 == 0)
                map.merge(key, 1, (old, one) -> old > 2 ? null : old + one);
            else if (action % 4 == 1)
                map.computeIfAbsent(key, Ranked::number);
            else
                map.put(key, step);
            for (Ranked other : map.keySet()) history = 31 * history + other.number;
        }
        System.out.println(seed + " " + history + " " + new HashMap<>(map).toString().hashCode());
    }
}
