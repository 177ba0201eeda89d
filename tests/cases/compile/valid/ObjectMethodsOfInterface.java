import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        Runnable r = null;
        r.toString();
        Comparator<String> c = null;
        c.equals(c);
        Function<Runnable, String> f = Runnable::toString;
        Supplier<Class<?>> g = r::getClass;
    }
}
