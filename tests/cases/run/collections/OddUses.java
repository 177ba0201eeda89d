import java.util.*;

public class OddUses {
    public static void main(String[] arguments) {
        Hashtable<String, Object> table = new Hashtable<>();
        table.put("me", table);
        System.out.println(table.hashCode());
        List<Integer> whole = new ArrayList<>();
        List<Integer> part = whole.subList(0, 0);
        whole.add(1);
        List<Integer> smaller = part.subList(0, 0);
        try {
            System.out.println(smaller.size());
        } catch (ConcurrentModificationException stale) {
            System.out.println(stale);
        }
    }
}
