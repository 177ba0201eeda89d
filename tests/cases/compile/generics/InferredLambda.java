import java.util.*;

class Main {
    void run() {
        List<String> a = List.of(1).stream().map(n -> n + 1).collect(java.util.stream.Collectors.toList());
    }
}
