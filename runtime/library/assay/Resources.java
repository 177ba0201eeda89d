package assay;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;

/** The class path, as Maven, Gradle and editors lay it out, among the test's files. */
public final class Resources {
    private Resources() {}

    /** Only package java.net can make one. */
    private static native URL urlOf(String path);

    /** The name by which a class loader knows what a class calls {@code name}. */
    public static String beside(Class<?> type, String name) {
        if (type.getClassLoader() == null) throw Machine.unsupported("the JDK's resources");
        if (name.startsWith("/")) return name.substring(1);
        return PathNames.join(type.getPackageName().replace('.', '/'), name);
    }

    /** The absolute path, or null if there is no such resource. */
    private static String find(String name) {
        if (name.endsWith(".class")) throw Machine.unsupported("class files as resources");
        if (name.startsWith("/")) return null;
        for (String root : new String[] {
                     "src/test/resources", "src/main/resources", "", "test", "tests", "src", "resources"}) {
            String folder = PathNames.canonical(root),
                   path = PathNames.canonical(PathNames.tidy(folder + "/" + name));
            if ((path + "/").startsWith(folder + "/") && FileTree.peek(path) != null) return path;
        }
        Machine.noteMissingFile(name, false);
        return null;
    }

    public static URL locate(String name) {
        String path = find(name);
        return path == null ? null : urlOf(name.isEmpty() || name.endsWith("/") ? path + "/" : path);
    }

    public static InputStream open(String name) {
        String path = find(name);
        return path == null ? null : read(FileTree.find(path));
    }

    public static InputStream read(FileNode file) {
        if (file.isDirectory()) throw Machine.unsupported("reading a folder as a resource");
        return new BufferedInputStream(new ByteArrayInputStream(file.contents()));
    }
}
