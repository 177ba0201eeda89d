import java.util.function.*;

class Main {
    void run() {
        int n = 0;
        IntConsumer c = n -> {};
    }
}
