package assay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.TreeMap;

/**
 * The files of one test, held in memory. It starts with /tmp, and the working directory with the course's
 * data.
 */
public final class FileTree {
    public static final String MISSING = "No such file or directory";
    public static final String IS_DIRECTORY = "Is a directory";
    public static final String NOT_DIRECTORY = "Not a directory";

    // The same numbers as FileChange in record.h.
    private static final int CREATED = 0, REWRITTEN = 1, DELETED = 2;

    private static FileNode root;
    private static TreeMap<String, byte[]> given;
    /** The numbers of the course's data files, by their paths. Null if there are none. */
    private static TreeMap<String, Integer> provided;
    private static ArrayList<String> temporaryPaths;
    private static int temporaryCount;

    private FileTree() {}

    /** Gives the test a file, and the directories above it. */
    public static void put(String name, byte[] contents) {
        String path = PathNames.canonical(PathNames.tidy(name));
        makeDirectories(PathNames.parent(path));
        remove(path);
        create(path, false).write(0, contents, 0, contents.length);
        given.put(path, contents);
        if (provided != null) provided.remove(path);
    }

    /** For each file that is not as the test gave it: the kind of change, its name and its contents. */
    public static Object[] changes() {
        ArrayList<Object> changes = new ArrayList<>();
        addChanges(changes, "/", root());
        for (String path : given.keySet()) {
            if (!isFile(path)) addChange(changes, DELETED, path, new byte[0]);
        }
        if (provided != null) {
            for (String path : provided.keySet()) {
                if (!isFile(path)) addChange(changes, DELETED, path, new byte[0]);
            }
        }
        return changes.toArray();
    }

    /** A temporary file is left out, since its name is no part of an exercise. */
    private static void addChanges(ArrayList<Object> changes, String path, FileNode node) {
        if (temporaryPaths.contains(path)) return;
        if (node.isDirectory()) {
            for (String name : node.children.keySet())
                addChanges(changes, PathNames.join(path, name), node.children.get(name));
            return;
        }
        Integer number = provided == null ? null : provided.get(path);
        if (number != null && number == node.provided) return;
        byte[] before = number == null ? given.get(path) : Machine.providedContents(number);
        byte[] after = node.contents();
        if (!Arrays.equals(before, after))
            addChange(changes, before == null ? CREATED : REWRITTEN, path, after);
    }

    private static void addChange(ArrayList<Object> changes, int change, String path, byte[] contents) {
        String home = PathNames.WORKING_DIRECTORY + "/";
        changes.add(change);
        changes.add(path.startsWith(home) ? path.substring(home.length()) : path);
        changes.add(contents);
    }

    private static FileNode root() {
        Machine.noteFileUse();
        if (root == null) {
            given = new TreeMap<>();
            temporaryPaths = new ArrayList<>();
            root = new FileNode(true);
            makeDirectories(PathNames.WORKING_DIRECTORY);
            makeDirectories("/tmp");
            String path;
            for (int number = 0; (path = Machine.providedPath(number)) != null; number++)
                addProvided(path, number);
        }
        return root;
    }

    private static void addProvided(String name, int number) {
        String path = PathNames.join(PathNames.WORKING_DIRECTORY, name);
        FileNode directory = root;
        for (String part : PathNames.names(PathNames.parent(path))) {
            if (!directory.children.containsKey(part)) directory.children.put(part, new FileNode(true));
            directory = directory.children.get(part);
            if (!directory.isDirectory()) return;
        }
        directory.children.put(PathNames.name(path), new FileNode(number));
        if (provided == null) provided = new TreeMap<>();
        provided.put(path, number);
    }

    /** Null if nothing has this path. */
    public static FileNode find(String path) {
        FileNode node = peek(path);
        if (node == null) Machine.noteMissingFile(path, false);
        return node;
    }

    /** The same, but feedback will not speak of the path. */
    static FileNode peek(String path) {
        FileNode node = root();
        for (String name : PathNames.names(PathNames.canonical(path))) {
            node = node.isDirectory() ? node.children.get(name) : null;
            if (node == null) return null;
        }
        node.noteFound();
        return node;
    }

    public static boolean isDirectory(String path) {
        FileNode node = find(path);
        return node != null && node.isDirectory();
    }

    public static boolean isFile(String path) {
        FileNode node = find(path);
        return node != null && !node.isDirectory();
    }

    /** What the operating system says of a path that cannot be opened as a file. */
    public static String obstacle(String path) {
        if (!path.isEmpty() && isDirectory(path)) return IS_DIRECTORY;
        for (String above = PathNames.parent(path); above != null; above = PathNames.parent(above)) {
            if (isFile(above)) return NOT_DIRECTORY;
        }
        Machine.noteMissingFile(path, true);
        return MISSING;
    }

    /** The entries of the directory that would hold this path, or null if there is none. */
    private static TreeMap<String, FileNode> siblings(String path) {
        String parent = PathNames.parent(PathNames.canonical(path));
        FileNode directory = parent == null ? null : find(parent);
        return directory == null ? null : directory.children;
    }

    private static String entryName(String path) { return PathNames.name(PathNames.canonical(path)); }

    /** Null if the path is taken or its directory is missing. */
    public static FileNode create(String path, boolean directory) {
        TreeMap<String, FileNode> siblings = siblings(path);
        FileNode node = new FileNode(directory);
        if (!directory) Machine.noteFileChange();
        return siblings != null && siblings.putIfAbsent(entryName(path), node) == null ? node : null;
    }

    /** Whether the path is a directory afterwards. */
    public static boolean makeDirectories(String path) {
        String reached = "/";
        for (String name : PathNames.names(PathNames.canonical(path))) {
            reached = PathNames.join(reached, name);
            create(reached, true);
        }
        return isDirectory(path);
    }

    /** Removes a file or an empty directory. */
    public static boolean remove(String path) {
        FileNode node = find(path);
        Machine.noteFileChange();
        return node != null && node != root && !node.hasChildren()
                && siblings(path).remove(entryName(path)) != null;
    }

    /** Replaces a target of the same kind, as rename(2) does. */
    public static boolean rename(String source, String target) {
        FileNode node = find(source);
        Machine.noteFileChange();
        FileNode replaced = find(target);
        if (node == null || node == root || siblings(target) == null) return false;
        if (node == replaced) return true;
        if (PathNames.canonical(target).startsWith(PathNames.canonical(source) + "/")) return false;
        if (replaced != null && (replaced.isDirectory() != node.isDirectory() || replaced.hasChildren()))
            return false;
        siblings(target).put(entryName(target), siblings(source).remove(entryName(source)));
        return true;
    }

    /** A path in the directory that nothing has yet. */
    public static String temporaryPath(String directory, String prefix, String suffix) {
        while (true) {
            String path = PathNames.join(directory, prefix + (1000000000L + ++temporaryCount) + suffix);
            if (find(path) != null) continue;
            temporaryPaths.add(PathNames.canonical(path));
            return path;
        }
    }
}
