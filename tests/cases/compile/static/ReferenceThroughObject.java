import java.util.function.*;

class Main {
    void run() {
        Function<Integer, String> f = "a"::valueOf;
    }
}
