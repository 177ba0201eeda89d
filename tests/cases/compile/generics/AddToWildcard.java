import java.util.*;

class Main {
    void run() {
        List<? extends Number> a = null;
        a.add(1);
    }
}
