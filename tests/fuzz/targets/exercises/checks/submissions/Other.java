import java.nio.file.*;
import java.util.*;

class Checks {
    static Object swap(int[] values) {
        Arrays.sort(values);
        values[0] = new int[][] {{3}}[0][0];
        return new Checks();
    }

    static int divide(int n) { throw new IllegalStateException("outer", new Error("inner")); }

    public static void main(String[] arguments) throws Exception {
        System.out.println("a \r\nEnd");
        Files.move(Path.of("in.txt"), Path.of("out.txt"));
    }
}
