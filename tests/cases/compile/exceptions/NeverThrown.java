import java.io.*;

class Main {
    void run() {
        try {}
        catch (IOException e) {}
    }
}
