import java.util.function.*;

class Main {
    void run() {
        Supplier<String> s = () -> 1;
    }
}
