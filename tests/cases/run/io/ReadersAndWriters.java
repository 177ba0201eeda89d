import java.io.*;
import java.util.*;

public class ReadersAndWriters {
    public static void main(String[] arguments) throws IOException {
        BufferedReader reader = new BufferedReader(new StringReader("one\r\ntwo\rthree\n\n"
                + "x".repeat(2000)));
        System.out.println(reader.readLine() + (char) reader.read());
        reader.mark(100);
        System.out.println(reader.readLine() + reader.skip(2));
        reader.reset();
        System.out.println(reader.lines().map(String::length).toList() + " " + reader.readLine());
        reader.close();
        try {
            reader.read();
        } catch (IOException error) {
            System.out.println(error.getMessage());
        }

        StringWriter text = new StringWriter();
        BufferedWriter writer = new BufferedWriter(text, 4);
        writer.write("abcdef");
        System.out.println(text);
        writer.newLine();
        writer.append('!').close();
        System.out.println(text);

        String sample = "a\u00e9\u20ac\ud83d\ude00".repeat(300);
        for (String charset : new String[] {"UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1", "US-ASCII"}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer encoder = new OutputStreamWriter(new BufferedOutputStream(bytes), charset)) {
                for (char unit : sample.toCharArray()) encoder.write(unit);
            }
            InputStream stream = new BufferedInputStream(new ByteArrayInputStream(bytes.toByteArray()));
            String decoded = new BufferedReader(new InputStreamReader(stream, charset)).readLine();
            System.out.println(Arrays.toString(Arrays.copyOf(bytes.toByteArray(), 12)) + decoded.hashCode());
        }
        byte[] malformed = {-61, 'a', -30, -126, 'b', -19, -96, -128, -64, -128, -12, -112, -16, -97};
        System.out.println(
                new BufferedReader(new InputStreamReader(new ByteArrayInputStream(malformed))).readLine());

        Scanner numbers = new Scanner(new StringReader("12,345;".repeat(1000))).useDelimiter(";");
        long sum = 0;
        while (numbers.hasNextInt()) sum += numbers.nextInt();
        System.out.println(sum);
    }
}
