import java.io.*;
import java.util.*;

public class FileStreams {
    public static void main(String[] arguments) throws IOException {
        File file = new File("notes.txt");
        System.out.println(file.exists() + " " + file.length());
        PrintWriter writer = new PrintWriter(file);
        writer.println("first 1");
        System.out.println(file.isFile() + " " + file.length());
        writer.close();
        try (FileWriter appender = new FileWriter("notes.txt", true)) {
            appender.write("second 2\n");
        }
        try (Scanner scanner = new Scanner(file)) {
            while (scanner.hasNext()) System.out.println(scanner.next() + "=" + scanner.nextInt());
        }
        try (InputStream stream = new FileInputStream(file)) {
            System.out.println(stream.read() + " " + stream.skip(4) + " " + stream.available() + " "
                    + stream.readAllBytes().length + " " + stream.read());
        }

        File folder = new File("data//inner/");
        System.out.println(folder + " " + folder.getParent() + " " + folder.mkdir() + " " + folder.mkdirs()
                + " " + folder.hashCode());
        File moved = new File(folder, "moved.txt");
        System.out.println(
                file.renameTo(moved) + " " + Arrays.toString(folder.listFiles()) + " " + folder.delete());
        for (String name : new String[] {"notes.txt", "data", "data/inner/moved.txt/below", ""}) {
            try {
                new FileReader(name).close();
            } catch (FileNotFoundException error) {
                System.out.println(error.getMessage());
            }
        }
        System.out.println(moved.createNewFile() + " " + moved.delete() + " " + folder.delete() + " "
                + folder.getParentFile().delete());
    }
}
