import java.util.*;

class Main {
    void run() {
        Optional.of(1).map(n -> {
            switch (n) {
                default: throw new Error();
            }
        });
    }
}
