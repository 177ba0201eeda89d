package java.io;

public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) { super(in); }

    public static final String readUTF(DataInput source) throws IOException {
        return DataFormat.readUtf(source);
    }

    public final int read(byte[] bytes) throws IOException { return in.read(bytes, 0, bytes.length); }

    public final int read(byte[] bytes, int offset, int count) throws IOException {
        return in.read(bytes, offset, count);
    }

    public final int skipBytes(int count) throws IOException {
        int done = 0;
        for (long skipped; done < count && (skipped = in.skip(count - done)) > 0;) done += (int) skipped;
        return done;
    }

    public final String readLine() throws IOException {
        return DataFormat.readLine(in, following -> in = new Unread(following, in));
    }

    public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }

    public final byte readByte() throws IOException { return (byte) readUnsignedByte(); }

    public final int readUnsignedByte() throws IOException { return (int) DataFormat.read(in, 1); }

    public final short readShort() throws IOException { return (short) readUnsignedShort(); }

    public final int readUnsignedShort() throws IOException { return (int) DataFormat.read(in, 2); }

    public final char readChar() throws IOException { return (char) readUnsignedShort(); }

    public final int readInt() throws IOException { return (int) DataFormat.read(in, 4); }

    public final long readLong() throws IOException { return DataFormat.read(in, 8); }

    public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }

    public final double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }

    public final void readFully(byte[] bytes) throws IOException { readFully(bytes, 0, bytes.length); }

    public final void readFully(byte[] bytes, int offset, int count) throws IOException {
        DataFormat.readFully(in, bytes, offset, count);
    }

    public final String readUTF() throws IOException { return DataFormat.readUtf(this); }

    /** A stream with one byte put back in front of it. */
    private static final class Unread extends InputStream {
        private final InputStream rest;
        private int held;

        Unread(int held, InputStream rest) {
            this.held = held;
            this.rest = rest instanceof Unread spent ? spent.rest : rest;
        }

        public int read() throws IOException {
            int next = held < 0 ? rest.read() : held;
            held = -1;
            return next;
        }

        public int read(byte[] bytes, int offset, int count) throws IOException {
            if (held < 0 || count == 0) return rest.read(bytes, offset, count);
            bytes[offset] = (byte) read();
            return 1 + (count > 1 ? Math.max(0, rest.read(bytes, offset + 1, count - 1)) : 0);
        }

        public int available() throws IOException { return rest.available() + (held < 0 ? 0 : 1); }

        public void close() throws IOException {
            held = -1;
            rest.close();
        }
    }
}
