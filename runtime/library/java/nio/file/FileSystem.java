package java.nio.file;

import java.io.Closeable;
import java.io.IOException;

public abstract class FileSystem implements Closeable {
    /** A program's own file system would need the members that are left out. */
    FileSystem() {}

    public abstract void close() throws IOException;

    public abstract boolean isOpen();

    public abstract boolean isReadOnly();

    public abstract String getSeparator();

    public abstract Path getPath(String first, String... more);
}
