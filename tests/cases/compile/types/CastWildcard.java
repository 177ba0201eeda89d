import java.util.*;

class Main {
    void run() {
        List<? extends Number> a = null;
        Object o = (List<String>) a;
    }
}
