import java.util.*;

class Main {
    void run() {
        List<String> a = new ArrayList<>(List.of(1));
    }
}
