import java.util.*;

class Main {
    void run() {
        List<String> a = List.of(1);
    }
}
