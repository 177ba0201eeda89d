import java.util.*;

class Main {
    void run() {
        while (true) List.of(1).forEach(n -> {
            break;
        });
    }
}
