import java.io.*;
import java.util.function.*;

class Main {
    void run() {
        int a = 1, b = 2;
        Object o = (Runnable & Serializable) () -> {};
        boolean c = (a) < (b), d = a < b == b > a, e = a < b ? a > b : b >> a > 1;
        o = (Object) (-a);
        o = (char) +a;
        o = (Comparable<Integer>) a;
        o = (int[][]) null;
        o = c ? (Supplier<Integer>) () -> a : null;
    }
}
