import java.util.*;

class Main {
    void run() {
        List a = null;
        String s = a.get(0);
    }
}
