package java.nio.file;

public class NoSuchFileException extends FileSystemException {
    public NoSuchFileException(String file) { super(file); }

    public NoSuchFileException(String file, String otherFile, String reason) {
        super(file, otherFile, reason);
    }
}
