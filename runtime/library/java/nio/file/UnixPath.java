package java.nio.file;

import assay.Machine;
import assay.PathNames;
import java.io.IOException;
import java.util.List;

final class UnixPath implements Path {
    private final String path;

    UnixPath(String path) {
        if (path.indexOf(0) >= 0) throw Machine.unsupported("a path with a zero character");
        this.path = path;
    }

    private static List<String> namesOf(Path path) { return PathNames.names(path.toString()); }

    public FileSystem getFileSystem() { return FileSystems.getDefault(); }

    public boolean isAbsolute() { return path.startsWith("/"); }

    public Path getRoot() { return isAbsolute() ? new UnixPath("/") : null; }

    public Path getFileName() { return path.equals("/") ? null : new UnixPath(PathNames.name(path)); }

    public Path getParent() {
        String parent = PathNames.parent(path);
        return parent == null ? null : new UnixPath(parent);
    }

    public int getNameCount() { return namesOf(this).size(); }

    public Path getName(int index) { return subpath(index, index + 1); }

    public Path subpath(int start, int end) {
        if (start < 0 || end <= start || end > getNameCount()) throw new IllegalArgumentException();
        return new UnixPath(String.join("/", namesOf(this).subList(start, end)));
    }

    public boolean startsWith(Path other) {
        String prefix = other.toString();
        return path.equals(prefix)
                || !prefix.isEmpty() && path.startsWith(prefix.equals("/") ? prefix : prefix + "/");
    }

    public boolean endsWith(Path other) {
        String suffix = other.toString();
        return path.equals(suffix) || !suffix.isEmpty() && path.endsWith("/" + suffix);
    }

    public Path normalize() { return new UnixPath(PathNames.normalize(path)); }

    public Path resolve(Path other) {
        return other.isAbsolute() ? other : new UnixPath(PathNames.join(path, other.toString()));
    }

    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute())
            throw new IllegalArgumentException("'other' is different type of Path");
        List<String> from = namesOf(normalize());
        List<String> to = namesOf(other.normalize());
        from.remove("");
        int shared = 0;
        while (shared < from.size() && shared < to.size() && from.get(shared).equals(to.get(shared)))
            shared++;
        if (from.lastIndexOf("..") >= shared)
            throw new IllegalArgumentException(
                    "Unable to compute relative  path from " + this + " to " + other);
        return Path.of("../".repeat(from.size() - shared) + String.join("/", to.subList(shared, to.size())));
    }

    public Path toAbsolutePath() { return new UnixPath(PathNames.absolute(path)); }

    public int compareTo(Path other) { return path.compareTo(other.toString()); }

    public boolean equals(Object other) {
        return other instanceof UnixPath && path.equals(((UnixPath) other).path);
    }

    public int hashCode() { return path.hashCode(); }

    public String toString() { return path; }

    public Path toRealPath(LinkOption... options) throws IOException {
        if (!Files.exists(this)) throw new NoSuchFileException(toString());
        return toAbsolutePath().normalize();
    }
}
