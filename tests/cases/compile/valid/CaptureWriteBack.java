import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        List<? extends List<? super Integer>> a = null;
        a.get(0).add(1);
        Map<String, ? extends List<? extends Number>> m = null;
        m.forEach((k, v) -> v.get(0).intValue());
        for (Map.Entry<String, ? extends List<? extends Number>> e : m.entrySet()) {}
        Comparator<? super String> c = null;
        c.reversed().compare("a", "b");
        Function<? super String, ? extends Number> f = s -> s.length();
        f.andThen(n -> n.intValue()).apply("a").byteValue();
    }
}
