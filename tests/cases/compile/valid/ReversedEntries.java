import java.util.*;

class Main {
    void run() {
        Map<String, Integer> m = null;
        List<Map.Entry<String, Integer>> l = new ArrayList<>(m.entrySet());
        l.sort(Collections.reverseOrder(Map.Entry.comparingByValue()));
        var q = new PriorityQueue<Map.Entry<String, Integer>>((a, b) -> b.getValue() - a.getValue());
        var s = new TreeSet<>(Comparator.comparing(String::length));
        s.first().length();
        var t = new TreeMap<>(m);
        t.firstKey().length();
    }
}
