import java.io.*;

class Main {
    void run() {
        Cloneable c = new int[0];
        Serializable s = true ? new int[0] : "";
    }
}
