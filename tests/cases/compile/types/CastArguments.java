import java.util.*;

class Main {
    void run() {
        List<String> a = null;
        Object o = (List<Integer>) a;
    }
}
