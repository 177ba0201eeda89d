import java.util.*;

class Main {
    void run() {
        List.of("a").forEach(String::replace);
    }
}
