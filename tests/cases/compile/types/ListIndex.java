import java.util.*;

class Main {
    void run() {
        List<String> a = null;
        a[0] = "";
    }
}
