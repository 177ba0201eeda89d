import java.util.*;

class Main {
    void run() {
        List<int[]> a = Arrays.asList(new int[0]);
        List<Object> b = Arrays.asList(1, "a");
        List<String> c = Arrays.asList();
        List<List<? extends Number>> d = Arrays.asList(List.of(1), List.of(1.0));
        List<String[]> e = Arrays.<String[]>asList(new String[0]);
        var f = List.of(1, 2.0, "a");
        Comparable<?> g = f.get(0);
    }
}
