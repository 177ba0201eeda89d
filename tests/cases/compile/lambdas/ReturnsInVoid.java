import java.util.*;

class Main {
    void run() {
        List.of(1).forEach(n -> {
            return n;
        });
    }
}
