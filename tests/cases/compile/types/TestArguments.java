import java.util.*;

class Main {
    void run() {
        List<?> a = null;
        boolean b = a instanceof ArrayList<String>;
    }
}
