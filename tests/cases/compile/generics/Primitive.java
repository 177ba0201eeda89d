import java.util.*;

class Main {
    void run() {
        List<int> a;
    }
}
