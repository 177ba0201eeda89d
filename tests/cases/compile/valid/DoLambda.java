import java.util.function.*;

class Main {
    void run() {
        Supplier<String> s = () -> {
            do {
                throw new Error();
            }
            while (hashCode() > 0);
        };
        Object o = 1;
        if (!(o instanceof String t)) {
            do {
                return;
            } while (false);
        }
        t.length();
    }
}
