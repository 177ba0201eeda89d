import java.util.*;

class Main {
    void run() {
        List.of(1).stream().map(n -> System.out.println(n));
    }
}
