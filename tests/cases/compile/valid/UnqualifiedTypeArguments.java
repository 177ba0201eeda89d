import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        List<String> a = Collections.<String>emptyList();
        Supplier<List<String>> s = ArrayList<String>::new;
        Function<List<String>, Integer> f = List<String>::size;
        Supplier<List<String>> t = Collections::<String>emptyList;
        IntFunction<List<String>[]> g = List[]::new;
    }
}
