import java.util.function.*;

class Main {
    void run() {
        int n = 1;
        Runnable r = () -> {
            class L {
                int m = n;
                Supplier<L> s = L::new;
            }
            new L() {
                int k = m + n;
            };
        };
    }
}
