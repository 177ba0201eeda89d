package java.io;

import assay.FileNode;

public class FileInputStream extends InputStream {
    private FileNode node;
    private long position;

    public FileInputStream(String name) throws FileNotFoundException { this(new File(name)); }

    public FileInputStream(File file) throws FileNotFoundException { node = file.open(false); }

    private FileNode node() throws IOException {
        if (node == null) throw new IOException("Stream Closed");
        return node;
    }

    public int read() throws IOException {
        int next = node().byteAt(position);
        if (next >= 0) position++;
        return next;
    }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        if ((offset | count) < 0 || count > bytes.length - offset) throw new IndexOutOfBoundsException();
        int received = count == 0 ? 0 : node().read(position, bytes, offset, count);
        if (received > 0) position += received;
        return received;
    }

    public long skip(long count) throws IOException {
        node();
        if (position + count < 0) throw new IOException("Invalid argument");
        position += count;
        return count;
    }

    public int available() throws IOException { return (int) Math.max(0, node().length() - position); }

    public void close() throws IOException { node = null; }
}
