import java.util.*;

class Main {
    void run() {
        List.of(1).stream().map(n -> {
            run();
        });
    }
}
