package java.io;

import assay.FileNode;
import assay.Machine;
import java.util.Objects;

public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    /** Files live in memory, where a gap takes room too. */
    private static final int LARGEST_FILE = 1 << 27;

    private final boolean isWritable;
    private FileNode node;
    private long position;

    private final InputStream input = new InputStream() {
        public int read() throws IOException { return RandomAccessFile.this.read(); }

        public int read(byte[] bytes, int offset, int count) throws IOException {
            return RandomAccessFile.this.read(bytes, offset, count);
        }
    };

    private final OutputStream output = new OutputStream() {
        public void write(int value) throws IOException { RandomAccessFile.this.write(value); }

        public void write(byte[] bytes, int offset, int count) throws IOException {
            store(bytes, offset, count);
        }
    };

    public RandomAccessFile(String name, String mode) throws FileNotFoundException {
        this(name == null ? null : new File(name), mode);
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        isWritable = mode.equals("rw") || mode.equals("rws") || mode.equals("rwd");
        if (!isWritable && !mode.equals("r"))
            throw new IllegalArgumentException(
                    "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        node = Objects.requireNonNull(file).open(isWritable);
    }

    private FileNode node() throws IOException {
        if (node == null) throw new IOException("Stream Closed");
        return node;
    }

    public long getFilePointer() throws IOException {
        node();
        return position;
    }

    public void seek(long target) throws IOException {
        if (target < 0) throw new IOException("Negative seek offset");
        node();
        position = target;
    }

    public long length() throws IOException { return node().length(); }

    public void setLength(long length) throws IOException {
        node();
        if (length < 0 || !isWritable) throw new IOException("Invalid argument");
        node.resize(checkedEnd(length, 0));
        position = Math.min(position, length);
    }

    private static int checkedEnd(long start, int count) {
        if (start > LARGEST_FILE - count) throw Machine.unsupported("a file of more than 128 MB");
        return (int) start + count;
    }

    public void close() throws IOException { node = null; }

    public int read() throws IOException {
        int next = node().byteAt(position);
        if (next >= 0) position++;
        return next;
    }

    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        if (isEmptyRange(bytes, offset, count)) return 0;
        int received = node().read(position, bytes, offset, count);
        position += Math.max(received, 0);
        return received;
    }

    private static boolean isEmptyRange(byte[] bytes, int offset, int count) {
        if ((offset | count) < 0 || count > bytes.length - offset) throw new IndexOutOfBoundsException();
        return count == 0;
    }

    public int skipBytes(int count) throws IOException {
        if (count <= 0) return 0;
        long start = getFilePointer();
        seek(Math.min(start + count, length()));
        return (int) (position - start);
    }

    public final String readLine() throws IOException {
        return DataFormat.readLine(input, following -> position--);
    }

    public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }

    public final byte readByte() throws IOException { return (byte) readUnsignedByte(); }

    public final int readUnsignedByte() throws IOException { return (int) DataFormat.read(input, 1); }

    public final short readShort() throws IOException { return (short) readUnsignedShort(); }

    public final int readUnsignedShort() throws IOException { return (int) DataFormat.read(input, 2); }

    public final char readChar() throws IOException { return (char) readUnsignedShort(); }

    public final int readInt() throws IOException { return (int) DataFormat.read(input, 4); }

    public final long readLong() throws IOException { return DataFormat.read(input, 8); }

    public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }

    public final double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }

    public final void readFully(byte[] bytes) throws IOException { readFully(bytes, 0, bytes.length); }

    public final void readFully(byte[] bytes, int offset, int count) throws IOException {
        DataFormat.readFully(input, bytes, offset, count);
    }

    public final String readUTF() throws IOException { return DataFormat.readUtf(this); }

    public void write(int value) throws IOException { store(new byte[] {(byte) value}, 0, 1); }

    public void write(byte[] bytes) throws IOException { store(bytes, 0, bytes.length); }

    public void write(byte[] bytes, int offset, int count) throws IOException { store(bytes, offset, count); }

    private void store(byte[] bytes, int offset, int count) throws IOException {
        if (isEmptyRange(bytes, offset, count)) return;
        node();
        if (!isWritable) throw new IOException("Bad file descriptor");
        int end = checkedEnd(position, count);
        node.write((int) position, bytes, offset, count);
        position = end;
    }

    public final void writeBoolean(boolean value) throws IOException { writeByte(value ? 1 : 0); }

    public final void writeByte(int value) throws IOException { DataFormat.write(output, value, 1); }

    public final void writeShort(int value) throws IOException { DataFormat.write(output, value, 2); }

    public final void writeChar(int value) throws IOException { writeShort(value); }

    public final void writeInt(int value) throws IOException { DataFormat.write(output, value, 4); }

    public final void writeLong(long value) throws IOException { DataFormat.write(output, value, 8); }

    public final void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }

    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    public final void writeBytes(String value) throws IOException { DataFormat.writeChars(output, value, 1); }

    public final void writeChars(String value) throws IOException { DataFormat.writeChars(output, value, 2); }

    public final void writeUTF(String value) throws IOException { DataFormat.writeUtf(output, value); }
}
