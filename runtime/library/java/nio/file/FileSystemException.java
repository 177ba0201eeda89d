package java.nio.file;

import java.io.IOException;

public class FileSystemException extends IOException {
    private final String file;
    private final String otherFile;

    public FileSystemException(String file) { this(file, null, null); }

    public FileSystemException(String file, String otherFile, String reason) {
        super(reason);
        this.file = file;
        this.otherFile = otherFile;
    }

    public String getFile() { return file; }

    public String getOtherFile() { return otherFile; }

    public String getReason() { return super.getMessage(); }

    public String getMessage() {
        if (file == null && otherFile == null) return getReason();
        return (file == null ? "" : file) + (otherFile == null ? "" : " -> " + otherFile)
                + (getReason() == null ? "" : ": " + getReason());
    }
}
