import java.util.*;

class Main {
    void run() {
        Comparator<String> c = (var a, String b) -> 0;
    }
}
