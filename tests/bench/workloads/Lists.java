import java.util.*;

class Lists {
    /* @Test(100) */
    static long run(int size) {
        long total = 0;
        for (int round = 0; round < size; round++) {
            List<Integer> list = new ArrayList<>();
            for (int i = 0; i < 500; i++) list.add((i + round) * 7919 % 1009);
            for (int i = 0; i < list.size(); i++)
                for (int j = i + 1; j < list.size(); j++)
                    if (list.get(i) + list.get(j) == 1000) total++;
            for (int i = 0; i < 200; i++)
                for (int item : list) total += item;
        }
        return total;
    }
}
