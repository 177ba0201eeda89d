import java.util.*;
import java.util.function.*;

class Main {
    void run() {
        Supplier<String> s = () -> {
            while (true) {}
        };
        Optional.of(1).map(n -> {
            while (true) {}
        });
    }
}
