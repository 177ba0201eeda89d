package java.nio.file;

import assay.PathNames;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        String path = PathNames.tidy(first);
        for (String name : more) path = PathNames.join(path, PathNames.tidy(name));
        return new UnixPath(path);
    }

    static Path of(java.net.URI location) { return of(location.getPath()); }

    boolean equals(Object other);

    int hashCode();

    String toString();

    Path toRealPath(LinkOption... options) throws IOException;

    FileSystem getFileSystem();

    boolean isAbsolute();

    Path getRoot();

    Path getFileName();

    Path getParent();

    int getNameCount();

    Path getName(int index);

    Path subpath(int start, int end);

    boolean startsWith(Path other);

    default boolean startsWith(String other) { return startsWith(of(other)); }

    boolean endsWith(Path other);

    default boolean endsWith(String other) { return endsWith(of(other)); }

    Path normalize();

    Path resolve(Path other);

    default Path resolve(String other) { return resolve(of(other)); }

    default Path resolve(Path first, Path... more) {
        Path resolved = resolve(first);
        for (Path next : more) resolved = resolved.resolve(next);
        return resolved;
    }

    default Path resolve(String first, String... more) {
        Path resolved = resolve(first);
        for (String next : more) resolved = resolved.resolve(next);
        return resolved;
    }

    default Path resolveSibling(Path other) {
        return getParent() == null ? other : getParent().resolve(other);
    }

    default Path resolveSibling(String other) { return resolveSibling(of(other)); }

    Path relativize(Path other);

    Path toAbsolutePath();

    default File toFile() { return new File(toString()); }

    default Iterator<Path> iterator() {
        List<Path> names = new ArrayList<>();
        for (String name : PathNames.names(toString())) names.add(new UnixPath(name));
        return names.iterator();
    }

    int compareTo(Path other);
}
