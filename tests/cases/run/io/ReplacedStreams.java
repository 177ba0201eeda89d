import java.io.*;
import java.util.*;

public class ReplacedStreams {
    public static void main(String[] arguments) throws IOException {
        System.setIn(new ByteArrayInputStream("3 4\n".getBytes()));
        PrintStream screen = System.out;
        ByteArrayOutputStream caught = new ByteArrayOutputStream();
        System.setOut(new PrintStream(caught));
        System.setErr(System.out);
        Scanner input = new Scanner(System.in);
        System.out.printf("%d%n", input.nextInt() * input.nextInt());
        System.err.print("error ");
        IO.println("and IO");
        System.setOut(screen);
        System.out.print(caught.toString().toUpperCase());
        System.out.println(System.getenv("NO_SUCH_VARIABLE") + " "
                + System.getenv().getOrDefault("NO_SUCH_VARIABLE", "none"));
        System.out.println(new BufferedInputStream(null).skip(0));
        OutputStream broken = new OutputStream() {
            public void write(int value) {}

            public void flush() throws IOException { throw new IOException("flush"); }

            public void close() throws IOException { throw new IOException("close"); }
        };
        try {
            new FilterOutputStream(broken).close();
        } catch (IOException failure) {
            System.out.println(failure + " " + Arrays.toString(failure.getSuppressed()));
        }
    }
}
