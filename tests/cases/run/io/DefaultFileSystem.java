import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

public class DefaultFileSystem {
    public static void main(String[] arguments) throws Exception {
        FileSystem system = FileSystems.getDefault();
        Path path = system.getPath("test-files", "", "records.txt");
        System.out.println(path + " " + path.equals(Path.of("test-files/records.txt")));
        System.out.println(system.getSeparator() + " " + system.isOpen() + " " + system.isReadOnly());
        System.out.println(path.getFileSystem() == system);
        System.out.println(Files.deleteIfExists(path));
        try {
            system.close();
        } catch (UnsupportedOperationException refusal) {
            System.out.println(refusal);
        }
    }
}
