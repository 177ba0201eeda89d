import java.util.*;

class Main {
    void run() {
        List<Object> a = new ArrayList<String>();
    }
}
