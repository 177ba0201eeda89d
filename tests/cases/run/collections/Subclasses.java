import java.util.*;
import java.util.function.*;

public class Subclasses {
    static class Countdown extends AbstractList<Integer> {
        public int size() { return 3; }

        public Integer get(int index) { return 3 - Objects.checkIndex(index, 3); }
    }

    static class CountingSet extends HashSet<Integer> {
        int additions;

        public boolean add(Integer element) {
            additions++;
            return super.add(element);
        }
    }

    static class Cache extends LinkedHashMap<Integer, Integer> {
        Cache() { super(16, 0.75f, true); }

        protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 3; }
    }

    public static void main(String[] args) {
        Countdown countdown = new Countdown();
        show("abstract list",
                ()
                        -> countdown + " " + countdown.indexOf(2) + countdown.subList(1, 3)
                        + countdown.equals(List.of(3, 2, 1)));
        show("abstract add", () -> countdown.add(1));
        show("abstract end", () -> countdown.listIterator(3).next());
        CountingSet counting = new CountingSet();
        counting.addAll(List.of(1, 2, 2));
        show("self use", () -> counting.additions + " " + ((CountingSet) counting.clone()).additions);
        Cache cache = new Cache();
        for (int key : new int[] {1, 2, 3, 1, 4, 5, 1}) cache.computeIfAbsent(key, absent -> absent * absent);
        show("cache",
                ()
                        -> cache + " " + cache.firstEntry() + cache.sequencedKeySet().reversed()
                        + cache.sequencedValues().getLast());
        Set<Integer> repeats = new TreeSet<>((left, right) -> left < right ? -1 : 1);
        Collections.addAll(repeats, 3, 1, 3, 2, 1);
        show("never equal", () -> repeats + " " + repeats.contains(3));
        Set<Integer> erratic = new TreeSet<>((left, right) -> (left * 7 + right * 3) % 5 - 2);
        Random random = new Random(5);
        for (int i = 0; i < 900; i++)
            if (!erratic.remove(random.nextInt(300))) Collections.addAll(erratic, i, i + 1, i + 2);
        show("tree shape", () -> erratic);
        show("not comparable",
                ()
                        -> new TreeSet<Object>().add(new Object()) + " "
                        + new PriorityQueue<Object>().add(new Object()));
    }

    static void show(String label, Supplier<Object> call) {
        System.out.println(label + ": " + outcome(call));
    }

    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (NullPointerException | ClassCastException failure) {
            return failure.getClass().getName();
        } catch (RuntimeException failure) {
            return failure.toString();
        }
    }
}
