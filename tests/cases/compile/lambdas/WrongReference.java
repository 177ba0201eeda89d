import java.util.function.*;

class Main {
    void run() {
        Function<String, Integer> f = String::trim;
    }
}
