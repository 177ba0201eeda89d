package assay;

import java.io.IOException;
import java.io.OutputStream;

/** Writes into an open file. FileOutputStream and Files both go through it. */
public final class FileNodeOutput extends OutputStream {
    private FileNode node;
    private final boolean appends;
    private int position;

    public FileNodeOutput(FileNode node, boolean appends) {
        this.node = node;
        this.appends = appends;
    }

    public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        if ((offset | count) < 0 || count > bytes.length - offset) throw new IndexOutOfBoundsException();
        if (count == 0) return;
        if (node == null) throw new IOException("Stream Closed");
        node.write(appends ? node.length() : position, bytes, offset, count);
        position += count;
    }

    public void close() { node = null; }
}
