import java.util.*;

class Containers {
    /* @Test(200) */
    static long run(int size) {
        long total = 0;
        Random random = new Random(1);
        for (int round = 0; round < size; round++) {
            List<Integer> list = new ArrayList<>();
            for (int i = 0; i < 2000; i++) list.add(random.nextInt(5000));
            TreeMap<Integer, Integer> counts = new TreeMap<>();
            for (int item : list) counts.merge(item, 1, Integer::sum);
            PriorityQueue<Integer> queue = new PriorityQueue<>(new HashSet<>(list));
            while (!queue.isEmpty()) total += counts.get(queue.poll());
            Collections.sort(list);
            for (int i = 0; i < list.size(); i++) total += i * list.get(i);
        }
        return total;
    }
}
