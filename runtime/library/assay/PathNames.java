package assay;

import java.util.ArrayList;
import java.util.List;

/** The arithmetic of Unix path names, which File and Path share. Every path but tidy's argument is tidy. */
public final class PathNames {
    static final String WORKING_DIRECTORY = "/home/student";

    private PathNames() {}

    /** Drops repeated and trailing slashes. */
    public static String tidy(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public static String name(String path) { return path.substring(path.lastIndexOf('/') + 1); }

    /** Null if the path names no parent. */
    public static String parent(String path) {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public static String join(String parent, String child) {
        return parent.isEmpty() ? child : tidy(parent + "/" + child);
    }

    public static String absolute(String path) {
        return path.startsWith("/") ? path : join(WORKING_DIRECTORY, path);
    }

    public static List<String> names(String path) {
        List<String> names = new ArrayList<>();
        if (path.equals("/")) return names;
        int start = path.startsWith("/") ? 1 : 0;
        for (int slash; (slash = path.indexOf('/', start)) >= 0; start = slash + 1)
            names.add(path.substring(start, slash));
        names.add(path.substring(start));
        return names;
    }

    /** Resolves the names "." and "..". */
    public static String normalize(String path) {
        boolean absolute = path.startsWith("/");
        List<String> kept = new ArrayList<>();
        for (String name : names(path)) {
            boolean up = name.equals("..");
            if (up && !kept.isEmpty() && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (!name.equals(".") && !(up && absolute)) {
                kept.add(name);
            }
        }
        return (absolute ? "/" : "") + String.join("/", kept);
    }

    public static String canonical(String path) { return normalize(absolute(path)); }
}
