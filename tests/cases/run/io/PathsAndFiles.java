import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public class PathsAndFiles {
    interface Action {
        Object run() throws IOException;
    }

    static void show(Action action) {
        try {
            System.out.println(action.run());
        } catch (IOException error) {
            System.out.println(error.getClass().getSimpleName() + ": " + error.getMessage());
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (String name : new String[] {"", "/", "a", "/a/b/", "a/./b/../../..", "../a//b.txt"}) {
            Path path = Paths.get(name);
            System.out.println(path + " " + path.getParent() + " " + path.getFileName() + " "
                    + path.getNameCount() + " " + path.normalize() + " " + path.resolve("c") + " "
                    + path.startsWith("a") + " " + path.endsWith("b") + " " + path.hashCode());
        }
        System.out.println(
                Path.of("a", "b").relativize(Path.of("a/c/d")) + " " + Path.of("a/b/c").subpath(1, 3));

        Path file = Path.of("box", "list.txt");
        Path copy = file.resolveSibling("copy.txt");
        show(() -> Files.readAllLines(file));
        show(() -> Files.writeString(file, "text"));
        show(() -> Files.createDirectory(file.getParent()));
        show(() -> Files.writeString(file, "text", StandardOpenOption.APPEND));
        show(() -> Files.write(file, List.of("one", "tw\u00f6"), StandardCharsets.UTF_8));
        show(() -> Files.writeString(file, "three", StandardOpenOption.APPEND));
        show(() -> Files.writeString(file, "O", StandardOpenOption.CREATE));
        show(() -> Files.lines(file).toList() + " " + Files.size(file));
        show(() -> Files.createFile(file));
        show(() -> Files.readString(Files.copy(file, copy)));
        show(() -> Files.move(file, copy));
        show(() -> Files.list(file.getParent()).sorted().toList());
        show(() -> Files.deleteIfExists(file.getParent()));
        show(() -> new Scanner(Files.move(file, copy, StandardCopyOption.REPLACE_EXISTING)).next());
        show(()
                        -> Files.deleteIfExists(file) + " " + Files.deleteIfExists(copy) + " "
                        + Files.deleteIfExists(file.getParent()));
    }
}
