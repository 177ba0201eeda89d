package assay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** A file or a directory. An open stream keeps its node, even once that has no name. */
public final class FileNode {
    /** Null for a file. */
    final TreeMap<String, FileNode> children;
    private byte[] bytes = new byte[0];
    private int length;
    /** Which of the course's data files this still is, or -1. Its bytes are fetched when first needed. */
    int provided = -1;

    FileNode(int provided) {
        this(false);
        this.provided = provided;
        bytes = null;
        length = Machine.providedSize(provided);
    }

    FileNode(boolean directory) { children = directory ? new TreeMap<>() : null; }

    private byte[] bytes() {
        if (provided >= 0) Machine.noteProvidedRead(provided);
        if (bytes == null) bytes = Machine.providedContents(provided);
        return bytes;
    }

    private void startChange() {
        bytes();
        provided = -1;
    }

    public boolean isDirectory() { return children != null; }

    public boolean hasChildren() { return children != null && !children.isEmpty(); }

    /** Even a name may tell of a hidden test. A directory's is put down to the first file in it. */
    public List<String> childNames() {
        for (FileNode child : children.values()) {
            while (child.hasChildren()) child = child.children.get(child.children.firstKey());
            child.noteFound();
        }
        return new ArrayList<>(children.keySet());
    }

    void noteFound() {
        if (provided >= 0) Machine.noteProvidedFound(provided);
    }

    public int length() { return length; }

    public void truncate() {
        bytes = new byte[0];
        length = 0;
        provided = -1;
    }

    /** The bytes that this adds are zero. */
    public void resize(int newLength) {
        startChange();
        if (newLength > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(newLength, 2 * bytes.length));
        if (newLength < length) Arrays.fill(bytes, newLength, length, (byte) 0);
        length = newLength;
    }

    public int byteAt(long position) { return position < length ? bytes()[(int) position] & 0xff : -1; }

    public int read(long position, byte[] target, int offset, int count) {
        if (position >= length) return -1;
        int taken = Math.min(count, length - (int) position);
        System.arraycopy(bytes(), (int) position, target, offset, taken);
        return taken;
    }

    public byte[] contents() { return Arrays.copyOf(bytes(), length); }

    public void write(int position, byte[] source, int offset, int count) {
        int end = position + count;
        startChange();
        if (end > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
        System.arraycopy(source, offset, bytes, position, count);
        length = Math.max(length, end);
    }
}
