import java.util.*;

class Main {
    void run() {
        Collections.sort(new ArrayList<Object>());
    }
}
