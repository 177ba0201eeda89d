import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        Function<List<Integer>, Integer> f = List<String>::size;
    }
}
