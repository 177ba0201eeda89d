import java.io.*;

public class StandardOutput {
    public static void main(String[] arguments) throws IOException {
        PrintStream out = System.out;
        out.print(true);
        out.print('c');
        out.print(-1);
        out.print(1L << 40);
        out.print(1.5f);
        out.print(1e21);
        out.println(new char[] {'o', 'k'});
        out.println((String) null);
        out.println((Object) null);
        out.println("long ".repeat(40) + "line");
        for (char unit : "\u00e9\ud83d\ude00 \ud83d!".toCharArray()) out.print(unit);
        out.append("abcdef", 1, 3).append(null).append('\n');
        out.printf("%5d|%-5s|%.2f%n", 42, "ab", 2.5).write("bytes\n".getBytes());
        try {
            out.printf("before %d after%n", "text");
        } catch (IllegalArgumentException error) {
            out.println(error.getMessage());
        }

        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        PrintStream capturing = new PrintStream(captured);
        capturing.println("caf\u00e9");
        capturing.close();
        capturing.println("lost");
        out.println(captured.size() + " " + captured + capturing.checkError());

        PrintWriter writer = new PrintWriter(out);
        writer.println("second");
        out.println("first");
        writer.flush();
        new PrintWriter(out, true).printf("%s%n", "flushed");
        new PrintWriter(out).println("never flushed");
        writer.close();
        out.println("after closing");
    }
}
