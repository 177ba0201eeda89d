package java.nio.file;

public class FileAlreadyExistsException extends FileSystemException {
    public FileAlreadyExistsException(String file) { super(file); }

    public FileAlreadyExistsException(String file, String otherFile, String reason) {
        super(file, otherFile, reason);
    }
}
