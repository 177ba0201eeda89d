import java.util.*;

class Main {
    void run() {
        List<List<String>> a = null;
        Object o = (List<List<Integer>>) a;
    }
}
