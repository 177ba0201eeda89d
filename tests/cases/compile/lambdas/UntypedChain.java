import java.util.*;

class Main {
    void run() {
        Comparator<String> c = Comparator.comparing(s -> s.length()).reversed();
    }
}
