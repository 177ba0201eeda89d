import java.util.*;

class Main {
    void run() {
        List<Long> a = new ArrayList<>();
        a.add(1);
    }
}
