import java.util.*;

class Main {
    void run() {
        List<Number> a = List.of(1).stream().map(n -> {
            if (n > 0) return 1.0;
            return (Number) n;
        }).toList();
        var b = Optional.of(1).map(n -> n > 0 ? "a" : null).get().length();
        var c = Optional.of(1).map(n -> switch (n) {
            case 1 -> List.of(1);
            default -> new ArrayList<Integer>();
        }).get().get(0) + 1;
    }
}
