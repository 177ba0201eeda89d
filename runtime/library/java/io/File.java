package java.io;

import assay.FileNode;
import assay.FileTree;
import assay.PathNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class File implements Serializable, Comparable<File> {
    // Not constant expressions on the JDK either.
    public static final char separatorChar = "/".charAt(0);
    public static final String separator = "/".toString();
    public static final char pathSeparatorChar = ":".charAt(0);
    public static final String pathSeparator = ":".toString();

    private final String path;

    public File(String path) { this.path = PathNames.tidy(path); }

    public File(java.net.URI location) { this(location.getPath()); }

    public File(String parent, String child) {
        this(parent == null ? child : parent.concat("/").concat(child));
    }

    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File directory) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException(
                    "Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        File file = new File(FileTree.temporaryPath(
                directory == null ? "/tmp" : directory.path, prefix, suffix == null ? ".tmp" : suffix));
        file.createNewFile();
        return file;
    }

    public String getName() { return PathNames.name(path); }

    public String getParent() { return PathNames.parent(path); }

    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }

    public String getPath() { return path; }

    public boolean isAbsolute() { return path.startsWith("/"); }

    public String getAbsolutePath() { return PathNames.absolute(path); }

    public File getAbsoluteFile() { return new File(getAbsolutePath()); }

    public String getCanonicalPath() throws IOException { return PathNames.canonical(path); }

    public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }

    public Path toPath() { return Path.of(path); }

    public boolean exists() { return FileTree.find(path) != null; }

    public boolean canRead() { return exists(); }

    public boolean canWrite() { return exists(); }

    public boolean canExecute() { return isDirectory(); }

    public boolean isDirectory() { return FileTree.isDirectory(path); }

    public boolean isFile() { return FileTree.isFile(path); }

    public boolean isHidden() { return getName().startsWith("."); }

    public long length() { return exists() ? FileTree.find(path).length() : 0; }

    public boolean createNewFile() throws IOException {
        if (FileTree.create(path, false) != null) return true;
        if (path.isEmpty() || !exists()) throw new IOException(FileTree.obstacle(path));
        return false;
    }

    public boolean delete() { return !path.isEmpty() && FileTree.remove(path); }

    public void deleteOnExit() {}

    public boolean mkdir() { return FileTree.create(path, true) != null; }

    public boolean mkdirs() { return !exists() && FileTree.makeDirectories(path); }

    public boolean renameTo(File target) { return FileTree.rename(path, target.path); }

    public String[] list() { return list(null); }

    public String[] list(FilenameFilter filter) {
        if (!isDirectory()) return null;
        List<String> names = FileTree.find(path).childNames();
        if (filter != null) names.removeIf(name -> !filter.accept(this, name));
        return names.toArray(new String[0]);
    }

    public File[] listFiles() { return listFiles((FileFilter) null); }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles(file -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        if (!isDirectory()) return null;
        List<File> files = new ArrayList<>();
        for (String name : list()) {
            File file = new File(PathNames.join(path, name));
            if (filter == null || filter.accept(file)) files.add(file);
        }
        return files.toArray(new File[0]);
    }

    /** The node that a stream reads or writes. */
    final FileNode open(boolean creates) throws FileNotFoundException {
        if (creates) FileTree.create(path, false);
        if (!FileTree.isFile(path))
            throw new FileNotFoundException(path + " (" + FileTree.obstacle(path) + ")");
        return FileTree.find(path);
    }

    public int compareTo(File other) { return path.compareTo(other.path); }

    public boolean equals(Object other) { return other instanceof File && path.equals(((File) other).path); }

    public int hashCode() { return path.hashCode() ^ 1234321; }

    public String toString() { return path; }
}
