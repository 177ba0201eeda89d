import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        Supplier<List<String>> s = Collections::<Integer>emptyList;
    }
}
