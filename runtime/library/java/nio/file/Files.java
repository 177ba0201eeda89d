package java.nio.file;

import assay.Encodings;
import assay.FileNode;
import assay.FileNodeOutput;
import assay.FileTree;
import assay.Machine;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) {
        return FileTree.find(path.toString()) != null;
    }

    public static boolean notExists(Path path, LinkOption... options) { return !exists(path); }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return FileTree.isDirectory(path.toString());
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return FileTree.isFile(path.toString());
    }

    public static boolean isReadable(Path path) { return exists(path); }

    public static boolean isWritable(Path path) { return exists(path); }

    public static long size(Path path) throws IOException { return existing(path).length(); }

    private static FileSystemException failure(Path path) {
        String reason = FileTree.obstacle(path.toString());
        return reason.equals(FileTree.MISSING) ? new NoSuchFileException(path.toString())
                                               : new FileSystemException(path.toString(), null, reason);
    }

    private static FileNode existing(Path path) throws IOException {
        FileNode node = FileTree.find(path.toString());
        if (node == null) throw failure(path);
        return node;
    }

    private static FileNode create(Path path, boolean directory, FileAttribute<?>... attributes)
            throws IOException {
        if (attributes.length > 0) throw Machine.unsupported("file attributes");
        if (exists(path)) throw new FileAlreadyExistsException(path.toString());
        FileNode node = FileTree.create(path.toString(), directory);
        if (node == null) throw failure(path);
        return node;
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        create(path, false, attributes);
        return path;
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        create(path, true, attributes);
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (isDirectory(path)) return path;
        if (path.getParent() == null || exists(path.getParent())) return createDirectory(path, attributes);
        if (!FileTree.makeDirectories(path.toString())) throw failure(path);
        return path.toAbsolutePath();
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return createTempFile(Path.of("/tmp"), prefix, suffix, attributes);
    }

    public static Path createTempFile(
            Path directory, String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return createFile(temporary(directory, prefix, suffix == null ? ".tmp" : suffix), attributes);
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return createTempDirectory(Path.of("/tmp"), prefix, attributes);
    }

    public static Path createTempDirectory(Path directory, String prefix, FileAttribute<?>... attributes)
            throws IOException {
        return createDirectory(temporary(directory, prefix, ""), attributes);
    }

    private static Path temporary(Path directory, String prefix, String suffix) {
        return Path.of(FileTree.temporaryPath(directory.toString(), prefix == null ? "" : prefix, suffix));
    }

    public static void delete(Path path) throws IOException {
        existing(path);
        if (!FileTree.remove(path.toString())) throw new DirectoryNotEmptyException(path.toString());
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (!exists(path)) return false;
        delete(path);
        return true;
    }

    private static boolean has(Object[] options, Object wanted) {
        return Arrays.asList(options).contains(wanted);
    }

    private static void clear(Path target, CopyOption[] options) throws IOException {
        if (has(options, StandardCopyOption.REPLACE_EXISTING) || has(options, StandardCopyOption.ATOMIC_MOVE))
            deleteIfExists(target);
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        FileNode node = existing(source);
        if (node == FileTree.find(target.toString())) return target;
        clear(target, options);
        create(target, node.isDirectory()).write(0, node.contents(), 0, node.length());
        return target;
    }

    public static long copy(InputStream source, Path target, CopyOption... options) throws IOException {
        clear(target, options);
        return source.transferTo(newOutputStream(target, StandardOpenOption.CREATE_NEW));
    }

    public static long copy(Path source, OutputStream target) throws IOException {
        return newInputStream(source).transferTo(target);
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (existing(source) == FileTree.find(target.toString())) return target;
        clear(target, options);
        if (exists(target)) throw new FileAlreadyExistsException(target.toString());
        if (!FileTree.rename(source.toString(), target.toString()))
            throw new NoSuchFileException(source.toString(), target.toString(), null);
        return target;
    }

    public static Stream<Path> list(Path directory) throws IOException {
        FileNode node = existing(directory);
        if (!node.isDirectory()) throw new NotDirectoryException(directory.toString());
        return node.childNames().stream().map(name -> directory.resolve(name));
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE, options);
    }

    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        List<Path> paths = new ArrayList<>();
        addPaths(paths, start, existing(start), depth);
        return paths.stream();
    }

    private static void addPaths(List<Path> paths, Path path, FileNode node, int depth) throws IOException {
        paths.add(path);
        if (depth == 0 || !node.isDirectory()) return;
        for (String name : node.childNames())
            addPaths(paths, path.resolve(name), existing(path.resolve(name)), depth - 1);
    }

    private static FileNode readable(Path path) throws IOException {
        FileNode node = existing(path);
        if (node.isDirectory()) throw new IOException(FileTree.IS_DIRECTORY);
        return node;
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        readable(path);
        return new FileInputStream(path.toString());
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        boolean appends = has(options, StandardOpenOption.APPEND);
        boolean truncates = options.length == 0 || has(options, StandardOpenOption.TRUNCATE_EXISTING);
        if (has(options, StandardOpenOption.READ)) throw new IllegalArgumentException("READ not allowed");
        if (appends && truncates)
            throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        if (has(options, StandardOpenOption.DELETE_ON_CLOSE)) throw Machine.unsupported("DELETE_ON_CLOSE");
        boolean mayCreate = options.length == 0 || has(options, StandardOpenOption.CREATE);
        FileNode node = has(options, StandardOpenOption.CREATE_NEW) || mayCreate && !exists(path)
                ? create(path, false)
                : existing(path);
        if (node.isDirectory()) throw failure(path);
        if (truncates) node.truncate();
        return new FileNodeOutput(node, appends);
    }

    public static byte[] readAllBytes(Path path) throws IOException { return readable(path).contents(); }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        byte[] bytes = readAllBytes(path);
        String text = Encodings.decode(bytes, 0, bytes.length, charset);
        if (text.indexOf(0xfffd) >= 0 && !Arrays.equals(bytes, Encodings.encode(text, charset)))
            throw Machine.unsupported("a file that is not valid " + charset);
        return text;
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new StringReader(readString(path, charset)));
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        BufferedReader reader = newBufferedReader(path, charset);
        List<String> lines = new ArrayList<>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) lines.add(line);
        return lines;
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        Objects.requireNonNull(bytes);
        newOutputStream(path, options).write(bytes);
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset,
            OpenOption... options) throws IOException {
        StringBuilder text = new StringBuilder();
        for (CharSequence line : lines) text.append(line).append('\n');
        return writeString(path, text, charset, options);
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        String whole = text.toString();
        byte[] bytes = Encodings.encode(whole, charset);
        if (!whole.equals(Encodings.decode(bytes, 0, bytes.length, charset)))
            throw Machine.unsupported("writing text that " + charset + " cannot express");
        return write(path, bytes, options);
    }
}
